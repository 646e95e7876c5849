#include "render/report/style.h"

/* A compiler need not take one text as long as all of these. */
static const char *const lines[] = {
    /* Colours. Blue and orange tell work from communication, and shades rise in lightness, so that
       nothing rests on red against green. */
    ":root{color-scheme:light dark;--page:#fff;--ink:#1c2330;--soft:#586174;--rule:#d9dde5;",
    "--panel:#f3f5f8;--work:#4c86c6;--comm:#f0a03c;--io:#9a6fc0;--other:#aab2c0;--warn:#fff1d6}",
    "@media screen and (prefers-color-scheme:dark){:root{--page:#14171d;--ink:#e3e7ee;",
    "--soft:#9ba5b6;--rule:#333a47;--panel:#1e232c;--work:#3f78b8;--comm:#c9822a;--io:#8a62b0;",
    "--other:#566073;--warn:#463510}}",
    ".work{--c:var(--work)}.comm{--c:var(--comm)}.io{--c:var(--io)}.other{--c:var(--other)}",
    ".idle{--c:var(--panel)}",
    ".s0{--c:#1b2a5c}.s1{--c:#2b4580}.s2{--c:#336396}.s3{--c:#3d82a2}.s4{--c:#5ba0a5}",
    ".s5{--c:#8bb99f}.s6{--c:#c0cd90}.s7{--c:#ebdc7c}.s8{--c:#fff3a6}",
    ".f0{--c:#a9c8ea}.f1{--c:#c4daf1}.f2{--c:#93b9e2}.f3{--c:#b6cfe0}",
    ".c0{--c:#8db7e4}.c1{--c:#f4b966}.c2{--c:#bfa3dc}.c3{--c:#86d0c9}.c4{--c:#ece27f}",
    ".c5{--c:#e9a9c0}.c6{--c:#c3a58a}.c7{--c:#c2dff2}",
    /* Text */
    "*{box-sizing:border-box;print-color-adjust:exact;-webkit-print-color-adjust:exact}",
    "body{margin:0 auto;max-width:68rem;padding:1.5rem 1rem 3rem;background:var(--page);",
    "color:var(--ink);font:16px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}",
    "h1{font-size:1.5rem;line-height:1.25;margin:0 0 .4rem}h1.long{font-size:1.1rem}",
    "h2{font-size:1.2rem;margin:2.4rem 0 .2rem;padding-top:1rem;border-top:1px solid var(--rule)}",
    "h3{font-size:1.05rem;margin:0}p{margin:.25rem 0}",
    ".caption,.legend,.advice,footer,small{color:var(--soft)}small{white-space:nowrap}",
    ".caption{font-size:.9rem;margin:.3rem 0 .8rem}footer{margin-top:3rem;font-size:.8rem}",
    ".warning{background:var(--warn);border-left:4px solid var(--comm);padding:.6rem .8rem;",
    "margin:0 0 1.2rem}",
    "ol{list-style:none;counter-reset:n;margin:1.5rem 0 1rem;padding:0}",
    "li{counter-increment:n;position:relative;padding-left:2.3rem;margin-bottom:1.2rem}",
    "li::before{content:counter(n);position:absolute;left:0;width:1.6rem;line-height:1.6rem;",
    "border-radius:50%;text-align:center;font-weight:600;font-size:.9rem;background:var(--ink);",
    "color:var(--page)}",
    "pre{margin:.4rem 0 0;padding:.35rem .6rem;border-radius:4px;background:var(--panel);",
    "font:.8rem/1.4 ui-monospace,monospace;white-space:pre-wrap;user-select:all}",
    /* Tables */
    ".table{overflow-x:auto;margin:.8rem 0}",
    "table{border-collapse:collapse;font-size:.85rem;font-variant-numeric:tabular-nums}",
    "th,td{padding:.2rem .55rem;text-align:right;white-space:nowrap;vertical-align:top;",
    "border-bottom:1px solid var(--rule)}",
    "th{color:var(--soft);font-weight:600}.left,.attached,.name{text-align:left}",
    ".attached{padding-left:0;color:var(--soft)}",
    ".name{white-space:normal;padding-left:calc(.55rem + var(--indent,0)*1em)}",
    ".numbers>summary{color:var(--soft);font-size:.85rem;cursor:pointer;margin-top:.5rem}",
    /* Pictures */
    "figure{margin:.8rem 0 .4rem}svg{display:block;width:100%;overflow:visible}",
    "rect{fill:var(--c)}rect:hover{opacity:.75}line{stroke:var(--ink);stroke-width:1.5}",
    ".blocks rect{stroke:var(--c);stroke-width:.7}.apart rect,.frames rect{stroke:var(--page)}",
    "foreignObject{pointer-events:none}",
    "foreignObject div{container-type:size;height:100%;display:flex;align-items:center;",
    "color:#14171d;font-size:12px}",
    "foreignObject span,.roles span{padding:0 4px;white-space:nowrap;overflow:hidden;",
    "text-overflow:ellipsis}",
    "@container (max-width:36px){foreignObject span{display:none}}",
    ".legend{display:flex;flex-wrap:wrap;gap:.1rem 1.2rem;font-size:.8rem}",
    ".legend i{display:inline-block;width:.8em;height:.8em;margin-right:.4em;background:var(--c);",
    "vertical-align:-.05em}",
    ".legend .idle{outline:1px solid var(--rule)}",
    ".legend .spread{width:1.6em;border:solid var(--ink);border-width:0 1.5px;",
    "background:linear-gradient(var(--ink),var(--ink)) center/100% 1.5px no-repeat}",
    ".shades{margin:0 .5em;white-space:nowrap}.shades i{margin:0;width:1.1em}",
    ".rows{display:grid;grid-template-columns:fit-content(48%) 1fr auto;gap:4px .7rem;",
    "align-items:center;font-size:.85rem;line-height:1.25}",
    ".rows svg{height:20px}.rows .label{text-align:right}",
    ".value{text-align:right;white-space:nowrap;font-variant-numeric:tabular-nums}",
    ".plot{display:grid;grid-template-columns:auto 1fr;gap:.2rem .5rem;margin-top:1.3rem}",
    ".plot svg{height:220px}.layout svg{height:300px}.layout foreignObject "
    "div{justify-content:center}",
    ".up,.across,.roles,.ranges{color:var(--soft);font-size:.8rem;white-space:nowrap}",
    ".up,.across{display:flex;justify-content:space-between}.across,.roles{grid-column:2}",
    ".up{flex-direction:column;text-align:right;margin:-.6em 0}",
    ".roles{position:relative;height:1.6em}",
    ".roles div{position:absolute;container-type:inline-size;display:flex;justify-content:center;",
    "height:1.5em;border:solid var(--soft);border-width:0 1px}",
    "@container (max-width:52px){.roles span{display:none}}",
    ".roles span{padding:0}.ranges{position:relative;width:6.5em}",
    ".ranges span{position:absolute;right:0;transform:translateY(-50%)}",
    ".maps{display:grid;grid-template-columns:repeat(auto-fill,minmax(17rem,1fr));gap:.6rem "
    "1.4rem;",
    "align-items:end}",
    ".maps figure{margin:0}.maps .legend{white-space:nowrap}.maps "
    "svg{height:auto;aspect-ratio:3/2}",
    "figcaption{font-size:.85rem;margin-bottom:.2rem}",
    ".tree{font-size:.85rem;margin-top:1rem;max-width:50rem}",
    ".tree details>:not(summary){margin-left:min(1em,2vw)}",
    ".tree summary,.tree div{display:flex;gap:1em;padding:.1rem 0 .1rem 1.1em;position:relative;",
    "border-bottom:1px solid var(--rule)}",
    ".tree summary{cursor:pointer}",
    ".tree summary::before{content:'+';position:absolute;left:0;color:var(--soft)}",
    ".tree [open]>summary::before{content:'\\2212'}",
    ".tree "
    "b{margin-left:auto;font-weight:400;white-space:nowrap;font-variant-numeric:tabular-nums}",
    /* On a narrow screen names go above their bars. */
    "@media screen and (max-width:640px){h1{font-size:1.2rem}li{padding-left:2rem}",
    ".rows{grid-template-columns:1fr auto;gap:1px .5rem}.rows svg{height:14px}",
    ".rows .label{grid-column:1/-1;text-align:left;margin-top:.35rem}.rows .across{grid-column:1}",
    "table{font-size:.8rem}th,td{padding:.2rem .35rem}}",
    /* There each row of a wide table becomes a few lines, so that nothing has to be scrolled to. */
    "@media screen and (max-width:760px){.wide table,.wide tbody{display:block}",
    ".wide tr{display:flex;flex-wrap:wrap;padding:.3rem 0;border-bottom:1px solid var(--rule)}",
    ".wide tr:first-child,.wide td:empty{display:none}.wide td{border:0;padding:0 .8rem 0 0}",
    ".wide td[data-heading]::before{content:attr(data-heading) ' ';color:var(--soft)}",
    ".wide td.attached{margin-left:-.5rem}",
    ".wide td.name{order:-1;width:100%;font-weight:600;padding-left:calc(var(--indent,0)*.6em)}}",
    /* Print */
    "@media print{html{font-size:13px}body{font-size:1rem;padding:0;max-width:none}",
    "li,figure,table,.maps{break-inside:avoid}h2,.caption{break-after:avoid}.legend{break-before:"
    "avoid}",
    ".table{overflow:visible}table{font-size:7.5pt}th,td{padding:.15rem .3rem}",
    ".maps{grid-template-columns:repeat(3,1fr)}.numbers>summary{display:none}",
    ".numbers::details-content{content-visibility:visible}}",
};

void add_style(Buffer *out) {
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        buffer_format(out, "%s\n", lines[i]);
}
