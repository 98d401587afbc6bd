/** The page's style sheet. Every pair of text and ground meets WCAG AA. */
export const STYLES = `
:root{color-scheme:light dark;--page:#f6f7f9;--card:#fff;--well:#f3f5f8;--line:#dde1e8;--edge:#7d8696;
--text:#171b24;--soft:#535c6c;--link:#1d54c7;--link-bg:#e7eefd;--red:#b3202c;--red-bg:#fdeded;--red-mark:#f8c6c8;
--amber:#825200;--amber-bg:#fdf3d9;--green:#146c3c;--green-bg:#e5f6ec;--green-mark:#b1e6c4;--violet:#6538bd;
--violet-bg:#f1ebfd;--mono:ui-monospace,"SF Mono",Menlo,Consolas,"DejaVu Sans Mono","Liberation Mono",monospace}
@media screen and (prefers-color-scheme:dark){:root{--page:#0e1117;--card:#161b23;--well:#1d232d;--line:#2d3542;
--edge:#737e90;--text:#e7ebf1;--soft:#a3adbc;--link:#8db4ff;--link-bg:#1a2947;--red:#ff9494;--red-bg:#351b20;
--red-mark:#6b2830;--amber:#eec05c;--amber-bg:#302712;--green:#6dd69a;--green-bg:#132c20;--green-mark:#1c5636;
--violet:#c3a8ff;--violet-bg:#282044}}
.drifted,.high{--tone:var(--red);--tint:var(--red-bg)}
.unread{--tone:var(--violet);--tint:var(--violet-bg)}
.pending,.medium{--tone:var(--amber);--tint:var(--amber-bg)}
.clean{--tone:var(--green);--tint:var(--green-bg)}
.new{--tone:var(--link);--tint:var(--link-bg)}
:where(.badge),.none,.none .icon,.filtered,.filtered .icon{--tone:var(--soft);--tint:var(--well)}

*{box-sizing:border-box;margin:0;min-width:0}
[hidden]{display:none!important}
body{max-width:72rem;margin:auto;padding:2rem 1.5rem 3rem;background:var(--page);color:var(--text);
font:.9375rem/1.5 system-ui,-apple-system,"Segoe UI",Roboto,"Liberation Sans",sans-serif;overflow-wrap:anywhere}
a{color:var(--link)}
ul{padding:0;list-style:none}
code,pre,.address,.place,.lines,.values dd,.tile{font-family:var(--mono);font-size:.8125rem}
pre,.message,.notes li{white-space:pre-wrap}
:focus-visible{outline:2px solid var(--link);outline-offset:2px}
.symbols{position:absolute;width:0;height:0}
.spoken,.skip:not(:focus){position:absolute;width:1px;height:1px;overflow:hidden;clip-path:inset(50%)}
.skip:focus{position:absolute;top:.25rem}
.icon{flex:none;width:1.25rem;height:1.25rem;color:var(--tone)}
.mark{fill:none;stroke:var(--card);stroke-width:1.9;stroke-linecap:round;stroke-linejoin:round}
.panel{background:var(--card);border:1px solid var(--line);border-radius:.75rem}
.badge{padding:.0625rem .5625rem;border-radius:1rem;background:var(--tint);color:var(--tone);font-size:.75rem;font-weight:600;
box-shadow:inset 0 0 0 1px color-mix(in srgb,var(--tone) 22%,transparent)}
.badge.high{background:var(--red);color:var(--card)}

.brand{color:var(--soft)}
.brand b{margin-right:.625rem;padding-right:.625rem;border-right:1px solid var(--edge);color:var(--text);font-family:var(--mono)}
h1{margin:1.25rem 0 .5rem;font-size:clamp(1.5rem,4vw,2.125rem);line-height:1.2;letter-spacing:-.02em}
h2{font-size:1.125rem}
.tally,.head,.path,.title,.unit>header,.filters,fieldset{display:flex;flex-wrap:wrap;align-items:center;gap:.375rem .5rem}
.tally{color:var(--soft)}
.counts{display:grid;grid-template-columns:repeat(4,1fr);gap:.75rem;margin-top:1.5rem}
.counts li{padding:.875rem 1rem}
.counts p{display:flex;align-items:center;gap:.5rem;font-weight:600}
.counts strong{flex:none;color:var(--tone);font-size:1.75rem;line-height:1.3}
small,footer,.title p,.facts,.outcome,.remark,.notes{color:var(--soft);font-size:.8125rem}
.title{align-items:baseline;justify-content:space-between;margin:2rem 0 .625rem}
footer{margin-top:2rem}

.drawings{display:flex;flex-wrap:wrap;align-items:center;gap:.25rem 1.75rem;padding:.75rem;overflow:auto}
.drawing{flex:none}
.edge{fill:none;stroke:var(--edge);stroke-width:1.25;marker-end:url(#arrow)}
.edge.lit{stroke:var(--link);stroke-width:2}
marker{fill:var(--edge)}
.node{color:var(--tone);text-decoration:none}
.node rect{fill:var(--tint);stroke:var(--tone)}
.node.clean rect{fill:var(--card);stroke:var(--edge)}
.node.filtered rect{stroke-dasharray:3 3}
.node:hover rect,.node:focus-visible rect{stroke-width:2}
.node text{fill:var(--text);font:600 13px var(--mono)}
.node .state{fill:var(--tone);font:12px system-ui,"Liberation Sans",sans-serif}
.rest{padding:1rem 1.5rem}
.drawings+.rest,.block,details{border-top:1px solid var(--line)}
.rest h3{margin-bottom:.5rem;color:var(--soft);font-size:.8125rem;font-weight:400}
.tiles{display:flex;flex-wrap:wrap;align-items:start;max-height:16rem;margin:-.25rem;padding:.25rem;overflow:auto}
.tile{display:flex;align-items:center;gap:.5rem;padding:.125rem;border-radius:.5rem;color:var(--text);text-decoration:none}
.tile:has(span){margin:0 .5rem .5rem 0;padding:.375rem .75rem .375rem .625rem;border:1px solid var(--tone);background:var(--tint);font-weight:600}
.tile.clean:has(span){border-color:var(--edge);background:none}
.tile:hover{box-shadow:0 0 0 1px var(--tone)}

.filters{margin-bottom:.75rem}
fieldset{padding:0;border:0}
#search,select,button,.toggle{height:2.25rem;padding:0 .625rem;border:1px solid var(--edge);border-radius:.5rem;
background:var(--card);color:var(--text);font:inherit;font-size:.875rem}
#search{flex:1 1 15rem}
::placeholder{color:var(--soft)}
button,.toggle{cursor:pointer;white-space:nowrap}
button:hover,.toggle:hover{border-color:var(--link)}
.toggle{display:flex;align-items:center;gap:.375rem;border-color:var(--line)}
fieldset .toggle{text-transform:capitalize}
input{accent-color:var(--link)}
#nothing{padding:2.5rem;text-align:center}
#nothing button{margin-left:.5rem}

.unit{margin-bottom:.75rem;scroll-margin:1rem}
.unit.clean{margin-bottom:.375rem}
.unit:target{border-color:var(--link)}
.unit>header{padding:.75rem 1.25rem}
.unit.clean>header{padding-block:.5rem}
.unit h3{max-width:calc(100% - 2rem);font:700 .9375rem/1.5 var(--mono)}
.facts,.head .place,.outcome{margin-left:auto}
.facts span+span::before{content:" · "}
.block{padding:1rem 1.25rem}
.run .block:first-child{border:0}
.address{font-size:.875rem;font-weight:700}
.place,.verdict{color:var(--soft)}
.verdict{font-size:.875rem}
.message code{padding:0 .25rem;border-radius:.25rem;background:var(--well)}
.finding .verdict::first-letter{text-transform:uppercase}
.notes{padding-block:.625rem}
summary{padding:.5rem 1.25rem;border-radius:.75rem;color:var(--soft);font-size:.875rem;cursor:pointer}
summary:hover{color:var(--text)}
.frame{margin-top:.5rem}

.attribute{margin-top:.75rem;border:1px solid var(--line);border-radius:.5rem;overflow:hidden}
.path{padding:.375rem .75rem;background:var(--well)}
.path code{font-weight:600}
.values{display:grid;grid-template-columns:repeat(3,1fr)}
.values div{padding:.5rem .75rem}
.values dt,.key{color:var(--soft);font-size:.75rem;font-weight:600}
.values dd{white-space:pre-wrap}
.values i{color:var(--soft)}
.changed{background:var(--amber-bg)}
.changed dt{color:var(--amber)}
.changed dd{font-weight:700}
.key,.remark{display:flex;gap:1rem;padding:.375rem .75rem}
.from,del b{color:var(--red)}
.to,ins b{color:var(--green)}
.diff+.diff{border-top:1px solid var(--line)}
.line{display:grid;grid-template-columns:1.25rem 1fr;padding:0 .75rem;white-space:pre-wrap;text-decoration:none}
.line b{user-select:none}
del{background:var(--red-bg);--mark:var(--red-mark)}
ins{background:var(--green-bg);--mark:var(--green-mark)}
mark{border-radius:2px;background:var(--mark);color:inherit}
.gap{padding:.125rem 2rem;background:var(--well);color:var(--soft);font-style:italic}
.fix{display:grid;grid-template-columns:auto 1fr;align-items:baseline;gap:.5rem 1.25rem;margin-top:.875rem;font-size:.875rem}
.fix dt{font-weight:600}
.command{display:flex;align-items:baseline;gap:.75rem;padding:.375rem .375rem .375rem .75rem;border-radius:.5rem;background:var(--well)}
p+.command{margin-top:.375rem}
.command pre{flex:1;user-select:all}
.command button{flex:none;height:1.75rem;font-size:.8125rem}

@media screen and (max-width:44rem){
body{padding:1.25rem .75rem}
.counts{grid-template-columns:1fr 1fr;gap:.5rem}
.counts li,.block,.unit>header,summary,.rest{padding-inline:.75rem}
.drawings{padding:0}
.values,.fix{grid-template-columns:1fr}
.values div{display:grid;grid-template-columns:5rem 1fr;padding-block:.25rem}
.fix{gap:.125rem}
.fix dd+dt{margin-top:.5rem}
fieldset{display:contents}
.facts,.head .place{flex-basis:100%;margin:0}
.facts:empty{display:none}
#search{flex-basis:100%;font-size:1rem}
}
@media (forced-colors:active){.node text,.node .state{fill:CanvasText}.node rect,.node.clean rect{fill:Canvas}.badge{border:1px solid}}
@media print{
body{max-width:none;padding:0;background:none;print-color-adjust:exact}
.scripted,.skip,button{display:none}
.drawings,.tiles{max-height:none;overflow:visible}
.drawing{max-width:100%;height:auto}
.attribute,.fix,.counts{break-inside:avoid}
.title,.head,.unit>header{break-after:avoid}
::details-content{content-visibility:visible}
}
`;
