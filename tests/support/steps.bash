# Shared by the tests of steps.

# step_log SETTING=VALUE...: a made-up log. steps.awk has the settings.
step_log() {
    awk "${@/#/-v}" -f "$SUPPORT/steps.awk"
}

# stars LINE: prints the time on that line of a WRF log as Fortran does when it does not fit.
stars() {
    sed "$1s/ *[0-9.]* elapsed/ ********** elapsed/"
}

# nested_log LINES: the start of a WRF log. A step takes 4 s for a model minute, of which its nest's
# three steps take 3 s.
nested_log() {
    step_log n="$1" dt=20 running=1 |
        awk '{ line = $0; sub(/domain   1/, "domain   2"); print }
            NR % 3 == 0 { sub(/1\.00000/, "4.00000", line); print line }' | sed -n "1,$1p"
}
