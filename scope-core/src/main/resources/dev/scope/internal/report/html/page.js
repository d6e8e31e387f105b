'use strict';
const PAGE_ROWS = 200;
const ROWS_WORTH_FILTERING = 5;
const collator = new Intl.Collator('en', {numeric: true});
const create = (name, properties) => Object.assign(document.createElement(name), properties);

/** Filters, sorts and pages one table. What the reader chose is kept in the browser's history, so Back restores it. */
class TableView {
  constructor(table) {
    this.id = table.closest('section').id;
    this.body = table.tBodies[0];
    this.headings = Array.from(table.tHead.rows[0].cells);
    this.rows = Array.from(this.body.rows, row => {
      const texts = Array.from(row.cells, cell => cell.textContent);
      return {row, texts, all: texts.join(' ').toLowerCase()};
    });
    this.filter = create('input', {
      type: 'search', placeholder: 'Filter', ariaLabel: 'Filter rows', autocomplete: 'off',
      oninput: () => this.change({words: this.filter.value, limit: PAGE_ROWS}),
    });
    this.menus = this.headings.filter(heading => 'choosable' in heading.dataset).map(heading => this.menuFor(heading));
    this.count = create('output');
    this.more = create('button', {textContent: 'Show all', onclick: () => this.change({limit: this.rows.length})});
    for (const heading of this.headings) {
      heading.replaceChildren(create('button', {textContent: heading.textContent, onclick: () => this.sortBy(heading.cellIndex)}));
    }
    if (this.rows.length > ROWS_WORTH_FILTERING) {
      const tools = create('div', {className: 'tools'});
      tools.append(this.filter, ...this.menus.map(({select}) => select), this.count, this.more);
      table.before(tools);
    }
  }

  menuFor(heading) {
    const column = heading.cellIndex;
    const values = [...new Set(this.rows.map(({texts}) => texts[column]))].sort(collator.compare);
    const select = create('select', {
      ariaLabel: heading.textContent, autocomplete: 'off', hidden: values.length < 2,
      onchange: () => this.change({chosen: {...this.state.chosen, [column]: select.value}, limit: PAGE_ROWS}),
    });
    select.append(new Option(`${heading.textContent}: any`, ''), ...values.filter(Boolean).map(value => new Option(value, value)));
    return {column, select};
  }

  get state() {
    return {words: '', chosen: {}, column: -1, sign: 1, limit: PAGE_ROWS, ...history.state?.[this.id]};
  }

  change(changes) {
    history.replaceState({...history.state, [this.id]: {...this.state, ...changes}}, '');
    this.render();
  }

  /** A quantity sorts from the largest at first, and text from A. */
  sortBy(column) {
    const first = 'number' in this.rows[0].row.cells[column].dataset ? -1 : 1;
    this.change({column, sign: this.state.column === column ? -this.state.sign : first});
  }

  matches() {
    const {words, chosen, column, sign} = this.state;
    const wanted = words.toLowerCase().split(/\s+/);
    const choices = Object.entries(chosen).filter(([, value]) => value);
    const found = this.rows.filter(({texts, all}) =>
      wanted.every(word => all.includes(word)) && choices.every(([at, value]) => texts[at] === value));
    if (column < 0) {
      return found;
    }
    const keys = new Map(found.map(entry => [entry, entry.row.cells[column].dataset.number]));
    return found.sort((a, b) =>
      sign * (keys.get(a) ? keys.get(a) - keys.get(b) : collator.compare(a.texts[column], b.texts[column])));
  }

  render() {
    const {words, chosen, column, sign, limit} = this.state;
    const matches = this.matches();
    const shown = document.createDocumentFragment();
    matches.slice(0, limit).forEach(({row}) => shown.append(row));
    this.body.replaceChildren(shown);
    this.filter.value = words;
    this.menus.forEach(menu => { menu.select.value = chosen[menu.column] ?? ''; });
    this.headings.forEach((heading, at) => { heading.ariaSort = at !== column ? null : sign > 0 ? 'ascending' : 'descending'; });
    this.more.hidden = matches.length <= limit;
    this.count.value = `${matches.length} of ${this.rows.length} rows` + (this.more.hidden ? '' : `, the first ${limit} shown`);
  }

  /** Keeps only the rows with this value, in whichever menu offers it. */
  choose(value) {
    const menu = this.menus.find(({select}) => Array.from(select.options).some(option => option.value === value));
    this.change({words: '', chosen: menu ? {[menu.column]: value} : {}, limit: PAGE_ROWS});
  }

  /** Shows the row that a link leads to, even if a filter or the paging has hidden it. */
  reveal(anchor) {
    const entry = this.rows.find(({row}) => row.cells[0].id === anchor);
    this.rows.forEach(other => other.row.classList.toggle('found', other === entry));
    if (entry && !entry.row.isConnected) {
      this.change({words: '', chosen: {}});
      this.change({limit: Math.max(PAGE_ROWS, this.matches().indexOf(entry) + 1)});
    }
    entry?.row.scrollIntoView({block: 'center'});
  }
}

document.documentElement.classList.add('loading');
document.addEventListener('DOMContentLoaded', () => {
  const views = Array.from(document.querySelectorAll('table'), table => new TableView(table));
  const render = () => views.forEach(view => view.render());
  const reveal = () => views.forEach(view => view.reveal(location.hash.slice(1)));
  render();
  document.documentElement.classList.remove('loading');
  if (location.hash && !history.state) {
    reveal();
  }
  addEventListener('popstate', render);
  document.addEventListener('click', event => {
    const link = event.target.closest('a');
    if (link && !event.ctrlKey && !event.metaKey) {
      event.preventDefault();
      history.pushState(history.state, '', link.hash);
      const whole = views.find(view => `#${view.id}` === link.hash);
      whole?.choose(link.dataset.choice);
      whole?.body.closest('section').scrollIntoView();
      reveal();
    }
  });
});
