#!/bin/sh
setsid sleep 300 &
while :; do sleep 1; done
