export const reportStyle = `
:root { --ink: #17212b; --muted: #55616e; --line: #dfe4ea; --rise: #b3401a; --fall: #0b6e6e }
* { box-sizing: border-box }
body { margin: 0; background: #f4f6f8; color: var(--ink); font: 15px/1.5 system-ui, sans-serif }
main { max-width: 58rem; margin: auto; padding: 2.5rem 1rem 4rem; font-variant-numeric: tabular-nums }
h1 { margin: 0; font-size: 1.9rem; line-height: 1.2; letter-spacing: -0.02em }
h2 { margin: 2.5rem 0 0.25rem; font-size: 1.25rem; line-height: 1.3 }
p, dt, figcaption, thead th { color: var(--muted) }
p { margin: 0.5rem 0 }
.card { margin: 0.75rem 0; padding: 0.9rem 1.1rem; overflow-x: auto; background: #fff;
  border: 1px solid var(--line); border-radius: 10px; break-inside: avoid }
.alert { border-color: #e3b58b; background: #fff8ef }
.rise { color: var(--rise) }
.fall { color: var(--fall) }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 0.75rem; margin: 1rem 0 0 }
dl .card { margin: 0 }
dd { margin: 0; font-size: 1.7rem; font-weight: 650; letter-spacing: -0.02em }
table { width: 100%; border-collapse: collapse }
th, td { padding: 0.4rem 0; text-align: left; vertical-align: top; font-weight: 400 }
tr > * + * { padding-left: 1.25rem }
thead th, figcaption { font-size: 0.85rem; font-weight: 600 }
tbody tr { border-top: 1px solid var(--line) }
.figure { text-align: right; white-space: nowrap }
figure ol { margin: 0.6rem 0 0; padding: 0 }
figure li { display: flex; align-items: center; gap: 0.5rem; font-size: 0.85rem }
figure span { flex: 0 0 6.5rem; color: var(--muted); text-align: right }
figure i { width: calc(var(--size) * (100% - 10.5rem)); height: 1.05rem; border-radius: 0 4px 4px 0;
  background: currentColor; print-color-adjust: exact }
figure b { color: var(--ink); font-weight: 600 }
.same { color: #9aa5b1 }
ul.card { list-style: none; overflow-wrap: anywhere }
ul.card > li + li { margin-top: 0.6rem; padding-top: 0.6rem; border-top: 1px solid var(--line) }
ul ul { margin: 0.25rem 0 0; padding-left: 1.1rem; color: var(--muted); font-size: 0.9rem }
del { background: #fde4dc; color: #7d2c10 }
@media (max-width: 36rem) {
  table { font-size: 0.8rem }
  thead th { font-size: inherit }
  tr > * + * { padding-left: 0.5rem }
  .card { padding: 0.75rem }
  .figure { white-space: normal }
}
ins { background: #d8f1ec; color: #084f4f; text-decoration: none }
`;
