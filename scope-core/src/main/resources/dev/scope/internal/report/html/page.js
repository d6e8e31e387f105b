'use strict';
const PAGE_ROWS = 200;
const ROWS_WORTH_FILTERING = 5;

function enhance(table) {
  const body = table.tBodies[0];
  const rows = Array.from(body.rows, row => ({
    row, text: Array.from(row.cells, cell => cell.textContent).join(' ').toLowerCase(),
  }));
  const filter = Object.assign(document.createElement('input'), {type: 'search', placeholder: 'Filter', ariaLabel: 'Filter rows'});
  const count = document.createElement('output');
  const more = Object.assign(document.createElement('button'), {textContent: 'Show all'});
  let limit = PAGE_ROWS;

  function render() {
    const words = filter.value.toLowerCase().split(/\s+/);
    const matches = rows.filter(({text}) => words.every(word => text.includes(word)));
    const shown = document.createDocumentFragment();
    matches.slice(0, limit).forEach(({row}) => shown.append(row));
    body.replaceChildren(shown);
    more.hidden = matches.length <= limit;
    count.value = `${matches.length} of ${rows.length} rows` + (more.hidden ? '' : `, the first ${limit} shown`);
  }

  function sortBy(heading) {
    const sign = heading.ariaSort === 'ascending' ? -1 : 1;
    const collator = new Intl.Collator('en', {numeric: true});
    table.querySelectorAll('th').forEach(other => other.removeAttribute('aria-sort'));
    heading.ariaSort = sign > 0 ? 'ascending' : 'descending';
    for (const entry of rows) {
      const cell = entry.row.cells[heading.cellIndex];
      entry.key = 'number' in cell.dataset ? Number(cell.dataset.number) : cell.textContent;
    }
    rows.sort((a, b) => sign * (typeof a.key === 'number' ? a.key - b.key : collator.compare(a.key, b.key)));
    render();
  }

  for (const heading of table.querySelectorAll('th')) {
    heading.replaceChildren(Object.assign(document.createElement('button'), {
      textContent: heading.textContent, onclick: () => sortBy(heading),
    }));
  }
  filter.oninput = () => { limit = PAGE_ROWS; render(); };
  more.onclick = () => { limit = Infinity; render(); };
  if (rows.length > ROWS_WORTH_FILTERING) {
    const tools = Object.assign(document.createElement('div'), {className: 'tools'});
    tools.append(filter, count, more);
    table.parentElement.before(tools);
  }
  render();
}

document.documentElement.classList.add('loading');
document.addEventListener('DOMContentLoaded', () => {
  document.querySelectorAll('table').forEach(enhance);
  document.documentElement.classList.remove('loading');
});
