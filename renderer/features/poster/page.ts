import type { Poster } from './poster'
import styles from './poster.css?inline'
import './poster.css'

/** Strings become text nodes, so that no name is ever read as markup. */
function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag)
  made.append(...children)
  return made
}

/** `logoUrl` is where the page that will hold it can find the logo. */
export function posterElement(poster: Poster, logoUrl: string | null): HTMLElement {
  const { venue, title, subtitle, columns, rows, footnote } = poster
  const line = (tag: string, cells: string[]): HTMLElement =>
    element(
      'tr',
      ...cells.map((text, column) => {
        const cell = element(tag, element('bdi', text))
        cell.dataset.label = columns[column]
        return cell
      }),
    )
  const body = rows.map(({ cells, leads }) =>
    Object.assign(line('td', cells), { className: leads ? 'leads' : '' }),
  )
  const article = element(
    'article',
    ...(logoUrl ? [Object.assign(element('img'), { src: logoUrl, alt: '' })] : []),
    element('p', venue),
    element('h1', title),
    element('p', subtitle),
    element('table', element('thead', line('th', columns)), element('tbody', ...body)),
    element('p', footnote),
  )
  return Object.assign(article, { className: 'poster' })
}

/** One file that needs no other, and no network. */
export async function posterPage(poster: Poster): Promise<Blob> {
  // Set in the finished text, since this page's own policy would refuse to load it.
  const logo = poster.logo ? `<img alt="" src="${await dataUrlOf(poster.logo)}">` : ''
  const html = [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    element('title', poster.title).outerHTML,
    `<style>${styles}</style>`,
    `<article class="poster">${logo}${posterElement(poster, null).innerHTML}</article>`,
    '</html>\n',
  ]
  return new Blob([html.join('\n')], { type: 'text/html' })
}

async function dataUrlOf(picture: Blob): Promise<string> {
  const bytes = new Uint8Array(await picture.arrayBuffer())
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('')
  return `data:${picture.type};base64,${btoa(binary)}`
}
