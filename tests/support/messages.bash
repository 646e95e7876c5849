# messages 'STEP SRC DST RECV_POSTED SEND_POSTED'...
messages() {
    local rows=() row step src dst recv send
    for row; do
        read -r step src dst recv send <<< "$row"
        rows+=("r|$step|$src|$dst|send|x|${#rows[@]}|8|$send|$send|${unit:-s}" "r|$step|$dst|$src|recv|x|${#rows[@]}|8|$recv|$recv|${unit:-s}")
    done
    requests "${rows[@]}" | msgmatch -q
}
