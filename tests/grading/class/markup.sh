#!/bin/sh
echo '=1+1;=2+2;</pre><script>alert(1)</script>'
printf '<img src=x onerror=alert(2)>\033[2J\n' >&2
