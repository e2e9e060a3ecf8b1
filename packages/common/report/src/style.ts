export const STYLE = `
:root { color-scheme: light dark; --ink: #1c2733; --paper: #fff; --quiet: #55626f; --line: #d5dbe1; --band: #f2f5f8; --best: #dff3e6; }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #e4e9ee; --paper: #14191f; --quiet: #a3b0bd; --line: #39434e; --band: #1d242c; --best: #173a28; }
}
body { font: 16px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper); max-width: 50rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere; }
h2 { margin-top: 2.5rem; border-bottom: 1px solid var(--line); }
h2, .lead { break-after: avoid; }
p { white-space: pre-line; }
pre { white-space: pre-wrap; background: var(--band); padding: 0.6rem; font-size: 0.85rem; }
.conclusion { font-size: 1.2rem; }
.warning { border-left: 4px solid #e69f00; padding-left: 0.75rem; }
.key, dt, figcaption { color: var(--quiet); }
.key, figcaption { font-size: 0.875rem; }
dl { display: grid; grid-template-columns: fit-content(40%) minmax(0, 1fr); gap: 0.2rem 1rem; }
dd { margin: 0; }
figure { display: inline-block; vertical-align: top; margin: 0.5rem 1rem 0.5rem 0; max-width: 100%; break-inside: avoid; }
figure.heat figcaption { width: 0; min-width: max(100%, 11rem); }
figcaption > span { display: inline-block; margin-right: 1rem; }
.scale { display: inline-block; width: 5rem; height: 0.7em; }
svg { display: block; max-width: 100%; height: auto; }
.narrow { display: none; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; width: 100%; }
* { print-color-adjust: exact; }
tr { break-inside: avoid; }
th, td { padding: 0.25rem 0.6rem; text-align: right; }
td { white-space: nowrap; }
.words { white-space: normal; text-align: left; }
tr > :first-child { text-align: left; white-space: normal; overflow-wrap: anywhere; }
td.bar { text-align: left; color: var(--quiet); }
thead th { position: sticky; top: 0; background: var(--line); }
tbody tr:nth-child(even) { background: var(--band); }
tbody tr.best { background: var(--best); font-weight: 600; }
@media print { body { margin: 0; font-size: 13px; } thead th { position: static; } }
@media screen and (max-width: 46rem) {
  .wide, td.bar { display: none; }
  .narrow { display: block; }
  figure { margin-right: 0; }
  th, td { padding: 0.25rem 0.3rem; }
  .cards thead { display: none; }
  .cards tr { display: grid; grid-template-columns: repeat(auto-fill, minmax(6.9rem, 1fr)); padding: 0.3rem 0; }
  .cards td { text-align: left; padding: 0.1rem 0.3rem; white-space: normal; }
  .cards td:first-child { grid-column: 1 / -1; font-weight: 600; }
  .cards td::before { content: attr(data-label); display: block; font-size: 0.75rem; font-weight: 400; color: var(--quiet); overflow-wrap: anywhere; }
  .cards td:first-child::before { display: inline; margin-right: 0.5rem; }
}
`;
