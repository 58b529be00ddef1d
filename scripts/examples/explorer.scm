;;; An example for run-explorer.scm: depth-first search with one player and no copies.

;; Each move, the move that undoes it, and its change in row and in column.
(define moves
  '((right! left! 0 1) (down! up! 1 0) (left! right! 0 -1) (up! down! -1 0)))

(define (find-path-maze-game maze)
  (define seen (make-hash-table))
  (define (search row column)
    (hash-set! seen (cons row column) #t)
    (if (maze 'goal?)
        '()
        (or-map (lambda (move) (apply try row column move)) moves)))
  (define (try row column move back down right)
    (and (not (hash-ref seen (cons (+ row down) (+ column right))))
         (maze move)
         (let ((rest (search (+ row down) (+ column right))))
           (if rest
               (cons move rest)
               (begin (maze back) #f)))))
  (maze 'init!)
  (search 0 0))
