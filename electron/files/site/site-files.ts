import { html } from './html'
import {
  eveningPage,
  frontPages,
  gamePage,
  playerPage,
  tournamentPage,
  type Contents,
} from './pages'
import { link } from './parts'
import { signatureOf } from './signature'
import type { Page, Site, SiteFiles } from './site'
import styles from './site.css?raw'

const STYLES = 'close-call.css'

/** All in one folder, and linked by name alone, so that it opens from a disk or under any address. */
export function siteFiles(site: Site): SiteFiles {
  const front = frontPages(site)
  const menu = front.map(({ file, label }) => ({ file, text: label }))
  const files: SiteFiles = new Map()
  const add = (file: string, text: string): void =>
    void files.set(file, `${signatureOf(file)}\n${text}\n`)
  const addPage = (contents: Contents): void => add(contents.file, framed(site, menu, contents))

  add(STYLES, styles)
  for (const evening of site.evenings) addPage(eveningPage(evening))
  for (const player of site.players) addPage(playerPage(player))
  for (const game of site.games) addPage(gamePage(game))
  for (const tournament of site.tournaments) addPage(tournamentPage(tournament))
  for (const contents of front) addPage(contents)
  return files
}

function framed(
  { venue, title }: Site,
  menu: Page[],
  { file, heading, about, body }: Contents,
): string {
  const above = [venue, heading === title ? '' : title].filter(Boolean)
  const items = menu.map(
    (item) =>
      html`<a href="${item.file}" aria-current="${item.file === file ? 'page' : 'false'}"
        >${item.text}</a
      >`,
  )
  return html`<html lang="en">
    <head>
      <meta charset="utf-8" />
      <meta name="viewport" content="width=device-width, initial-scale=1" />
      <title>${[heading, ...above.toReversed()].join(' · ')}</title>
      <link rel="icon" href="data:," />
      <link rel="stylesheet" href="${STYLES}" />
    </head>
    <body>
      <header>
        <p class="above">${above.map((text) => link({ text, file: null }))}</p>
        <h1><bdi>${heading}</bdi></h1>
        <p>${about}</p>
        <nav>${items}</nav>
      </header>
      <main>${body}</main>
    </body>
  </html>`.source
}
