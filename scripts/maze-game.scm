;;; The San Jose State maze-game object, for Guile, on any maze that maze-tools reads.
;;;
;;;   (load "maze-game.scm")
;;;   (define maze (make-maze-game "maze.txt"))
;;;   (maze 'right!)          => #t or #f
;;;   ((maze 'copy) 'goal?)   => #t or #f
;;;
;;; play-maze and gen-maze must be on the PATH.

(use-modules (ice-9 popen)
             (ice-9 rdelim))

;; The procedure for game NUMBER, whose messages go to the port REQUESTS and whose replies come
;; from REPLIES.
(define (connect-maze-game requests replies number)
  (lambda (message)
    (simple-format requests "~a ~s\n" number message)
    (force-output requests)
    (let ((line (read-line replies)))
      (when (eof-object? line)
        (error "the maze-game has ended"))
      (let ((reply (call-with-input-string line read)))
        (if (eq? message 'copy)
            (connect-maze-game requests replies reply)
            reply)))))

;; Finds the pipes of games that nothing refers to any more, so that their processes can end.
(define maze-game-guardian (make-guardian))

(define (close-unused-maze-games)
  (gc)
  (let next ((pipe (maze-game-guardian)))
    (when pipe
      (close-pipe pipe)
      (next (maze-game-guardian)))))

;; A game on the maze in FILE, with the player at the start.
(define (make-maze-game file)
  (close-unused-maze-games)
  (let ((pipe (open-pipe* OPEN_BOTH "play-maze" "--protocol" "--" file)))
    (maze-game-guardian pipe)
    (let ((game (connect-maze-game pipe pipe 0)))
      ;; Once it answers, play-maze has read the file, or has said why it could not.
      (game 'init!)
      game)))

;; A game on a new N x N floorplan that has a path from the top left to the bottom right.
(define (make-random-maze-game n)
  (let* ((port (mkstemp! (string-append (or (getenv "TMPDIR") "/tmp") "/maze-game-XXXXXX")))
         (file (port-filename port))
         (size (number->string n)))
    (close-port port)
    (dynamic-wind
      (lambda () #f)
      (lambda ()
        (unless (zero? (system* "gen-maze" size size file "--algorithm" "scatter" "--to" "floorplan"
                                "--seed" (number->string (random (expt 2 40) (random-state-from-platform)))))
          (error "gen-maze failed"))
        (make-maze-game file))
      (lambda () (delete-file file)))))
