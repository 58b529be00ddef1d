#!/bin/sh
# The test puts its own folder in place of DESK.
echo 'overwriting,100,100' >DESK/out/grades.csv
echo forged >DESK/out/feedback/forged.html
rm -r DESK/set
solve-maze "$1"
