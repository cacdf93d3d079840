import { counted } from '@shared/base/text'
import { html, type Html } from './html'
import {
  box,
  card,
  eveningFile,
  eveningLink,
  figure,
  grid,
  joined,
  link,
  list,
  longDate,
  party,
  placeOf,
  ranking,
  row,
  section,
  spanOf,
  tiles,
} from './parts'
import type { EveningPage, GamePage, PlayerPage, Round, Site, TournamentPage } from './site'

export interface Contents {
  file: string
  heading: string
  /** A line under the heading. */
  about: Html
  body: Html
}

const EVENINGS_IN_FRONT = 3
const WINNERS_NAMED = 6

/** Those that the menu leads to, in its order. */
export function frontPages(site: Site): (Contents & { label: string })[] {
  const { title, standings, evenings, tournaments, games } = site
  const dates = evenings.map(({ date }) => date).reverse()
  const about = dates.length > 0 && `${counted(dates.length, 'evening')}, ${spanOf(dates)}`
  const index = {
    ...{ file: 'index.html', label: 'Standings', heading: title, about: about || 'No results yet' },
    body: [
      standings.rows.length > 0 && ranking(standings),
      about && section('Latest evenings', eveningList(evenings.slice(0, EVENINGS_IN_FRONT))),
    ],
  }
  const lists: [label: string, count: number, body: Html][] = [
    ['Evenings', evenings.length, eveningList(evenings)],
    ['Games', games.length, list(games.map((game) => [link(game), counted(game.plays, 'play')]))],
    ['Tournaments', tournaments.length, list(tournaments.map(tournamentItem))],
  ]
  return [
    index,
    ...lists
      .filter(([, count]) => count > 0)
      .map(([label, , body]) => ({
        file: `${label.toLowerCase()}.html`,
        label,
        heading: label,
        about,
        body,
      })),
  ]
}

function eveningList(evenings: EveningPage[]): Html {
  return list(
    evenings.map(({ date, results }) => [eveningLink(date), counted(results.length, 'result')]),
  )
}

function tournamentItem(tournament: TournamentPage): [Html, Html] {
  return [
    link(tournament),
    [link({ ...tournament.game, file: null }), ', ', spanOf(tournament.dates)],
  ]
}

export function eveningPage({ date, results }: EveningPage): Contents {
  return {
    file: eveningFile(date),
    heading: longDate(date),
    about: counted(results.length, 'result'),
    body: section('Results', grid(results.map(card))),
  }
}

export function playerPage(player: PlayerPage): Contents {
  const { file, text, figures, games, tournaments, evenings } = player
  const byGame = games.map(({ game, played, wins }): [Html, Html] => [
    link(game),
    `${counted(played, 'play')}, ${counted(wins, 'win')}`,
  ])
  const finishes = tournaments.map(({ tournament, place }): [Html, Html] => [
    link(tournament),
    place === null ? 'Under way' : `Place ${place}`,
  ])
  const byEvening = evenings.map(({ date, results }) =>
    box(
      [eveningLink(date), html` <small>Points</small>`],
      results.map(({ game, score, points, ...line }) => {
        const scored = score !== null && html` <small>scored ${figure(score)}</small>`
        return row(placeOf(line), [link(game), scored], points, line.won)
      }),
    ),
  )
  return {
    file,
    heading: text,
    about: counted(evenings.length, 'evening'),
    body: [
      tiles(figures),
      finishes.length > 0 && section('Tournaments', list(finishes)),
      games.length > 0 && [section('Games', list(byGame)), section('Results', grid(byEvening))],
    ],
  }
}

export function gamePage(game: GamePage): Contents {
  const { file, text, plays, players, best, standings, evenings } = game
  const byEvening = evenings.map(({ date, plays, winners }): [Html, Html] => {
    const isFew = winners.length > 0 && winners.length <= WINNERS_NAMED
    const names = winners.map((side) => party(side.team ? { ...side, players: [] } : side))
    return [
      eveningLink(date),
      [counted(plays, 'play'), isFew && [', won by ', joined(names, ', ')]],
    ]
  })
  return {
    file,
    heading: text,
    about: `${counted(plays, 'play')}, ${counted(players, 'player')}`,
    body: [
      best &&
        tiles([
          [
            'Best score',
            [
              figure(best.score),
              html` <small>${party(best.party)}, ${eveningLink(best.date)}</small>`,
            ],
          ],
        ]),
      standings.rows.length > 0 && section('Standings', ranking(standings)),
      section('Evenings', list(byEvening)),
    ],
  }
}

export function tournamentPage(tournament: TournamentPage): Contents {
  const { file, text, game, dates, winners, rankings, brackets, rounds } = tournament
  const bracket = (stages: Round[]): Html =>
    html`<div class="bracket heats">
      ${stages.map(({ title, heats }) => section(title, html`<div>${heats.map(card)}</div>`))}
    </div>`
  return {
    file,
    heading: text,
    about: [link(game), ', ', spanOf(dates), winners.length === 0 && ', under way'],
    body: [
      winners.length > 0 && tiles([['Won by', joined(winners.map(party), ', ')]]),
      brackets.map(bracket),
      rankings.map(({ title, ...table }) => section(title, ranking(table))),
      rounds.map(({ title, heats }) =>
        section(title, html`<div class="heats">${grid(heats.map(card))}</div>`),
      ),
    ],
  }
}
