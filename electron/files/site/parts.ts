import type { Day } from '@shared/base/calendar'
import { html, type Html } from './html'
import type { Card, Line, Link, Party, Ranking } from './site'

const LONG = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' })
const SHORT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeZone: 'UTC' })

export function longDate(date: Day): string {
  return LONG.format(new Date(date))
}

/** Of dates that are oldest first. */
export function spanOf(dates: Day[]): string {
  const ends = [...new Set([dates[0], dates.at(-1)])]
  return ends.flatMap((date) => (date ? SHORT.format(new Date(date)) : [])).join(' to ')
}

export function eveningFile(date: Day): string {
  return `evening-${date}.html`
}

export function eveningLink(date: Day): Html {
  return link({ text: SHORT.format(new Date(date)), file: eveningFile(date) })
}

/** Its direction is its own, so that a name in Arabic does not turn the line round it. */
export function link({ text, file }: Link): Html {
  return file ? html`<a href="${file}" dir="auto">${text}</a>` : html`<bdi>${text}</bdi>`
}

export function joined(items: Html[], between: string): Html {
  return items.map((item, index) => [index > 0 && between, item])
}

export function party({ team, players }: Party): Html {
  const members = joined(players.map(link), players.length === 2 ? ' & ' : ', ')
  if (team === null) return members
  return [html`<bdi>${team}</bdi>`, players.length > 0 && html` <small>${members}</small>`]
}

export function figure(number: number | null): string {
  return String(number ?? '').replace('-', '−')
}

/** A side that only won or lost has no place. */
export function placeOf({ place, won }: Pick<Line, 'place' | 'won'>): string {
  return String(place ?? (won ? '★' : ''))
}

export function section(title: string, contents: Html): Html {
  return html`<section>
    <h2>${title}</h2>
    ${contents}
  </section>`
}

export function ranking({ headings, rows, notes }: Ranking): Html {
  const lines = rows.map(({ place, party: who, figures }, index) => {
    const isShared = [rows[index - 1], rows[index + 1]].some((other) => other?.place === place)
    return html`<tr class="${place === 1 && 'won'}">
      <td>${place === null ? '–' : `${isShared ? '=' : ''}${place}`}</td>
      <th scope="row">${party(who)}</th>
      ${figures.map((text, column) => html`<td class="${text === '–' && 'blank'}" data-label="${headings[column] ?? ''}">${text}</td>`)}
    </tr>`
  })
  return html`<div class="sheet">
      <table class="ranking">
        <thead>
          <tr>
            ${['Place', 'Name', ...headings].map((text) => html`<th scope="col">${text}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${lines}
        </tbody>
      </table>
    </div>
    ${notes.map((note) => html`<p class="note">${note}</p>`)}`
}

export function card({ title, note, lines }: Card): Html {
  const items = lines.map((line) =>
    row(placeOf(line), party(line.party), figure(line.score), line.won),
  )
  return box([link(title), note && html` <small>${link(note)}</small>`], items)
}

export function box(heading: Html, rows: Html): Html {
  return html`<article class="sheet">
    <h3>${heading}</h3>
    <ul>
      ${rows}
    </ul>
  </article>`
}

export function row(place: string, name: Html, end: Html, won: boolean): Html {
  return html`<li class="${won && 'won'}"><i>${place}</i> <span>${name}</span> <b>${end}</b></li>`
}

export function grid(boxes: Html): Html {
  return html`<div class="grid">${boxes}</div>`
}

/** Each item has a name, and a few words on it. */
export function list(items: [name: Html, detail: Html][]): Html {
  return html`<ul class="sheet list">
    ${items.map(([name, detail]) => html`<li><span>${name}</span> <small>${detail}</small></li>`)}
  </ul>`
}

export function tiles(figures: [heading: string, figure: Html][]): Html {
  const tile = ([heading, text]: [string, Html]): Html =>
    html`<div>
      <dt>${heading}</dt>
      <dd>${text}</dd>
    </div>`
  return html`<dl class="tiles">${figures.map(tile)}</dl>`
}
