import type { Day } from '@shared/base/calendar'
import { openBooks, type Books } from '@shared/league/books'
import type { Ledger } from '@shared/league/ledger'
import { FileNames } from '../../files/site/file-names'
import { PublicNames } from '../../files/site/public-names'
import type { Site } from '../../files/site/site'
import { Games } from './games'
import {
  eveningPages,
  gamePage,
  playerPage,
  seasonRanking,
  unratedRows,
  type Sources,
} from './league-pages'
import type { Material, StartedTournament } from './material'
import { shownTournament } from './tournament-page'

export function siteOf(material: Material, privateLedger: Ledger): Site {
  const { season, players, fullNames } = material
  const privateBooks = openBooks(privateLedger, season)
  const played = playedIn(privateBooks, material.tournaments)
  const entered = played.flatMap(({ entrants }) => entrants.flatMap(({ playerIds }) => playerIds))
  const onSite = new Set([...privateBooks.pages.keys(), ...entered])
  const names = new PublicNames(players, onSite, fullNames)
  // Equals are listed by name, and the order of their real ones would hint at what is left out.
  const called = [...onSite].map((id) => ({ id, name: names.player(id).text }))
  const ledger = { ...privateLedger, players: called }
  const books = { ...privateBooks, names: new Map(called.map(({ id, name }) => [id, name])) }
  const games = new Games(books.results, names)

  const files = new FileNames('tournament')
  const tournaments = played.map(({ dates, ...tournament }) => {
    const { name, game } = tournament.running.setup
    const text = names.text(name)
    const heading = { text, file: files.next(text), game: games.link(game), dates }
    return shownTournament(tournament, heading, names)
  })
  tournaments.reverse()

  const sources: Sources = { ledger, season, books, names, games, tournaments }
  const standings = unratedRows(books)
  const rows = new Map(standings.map((row) => [row.playerId, row]))
  return {
    venue: names.text(material.venue),
    title: season ? names.text(season.name) : 'All results',
    standings: seasonRanking(sources, standings),
    evenings: eveningPages(sources),
    tournaments: tournaments.map(({ page }) => page),
    games: games.all.map((game) => gamePage(sources, game)),
    players: [...onSite].flatMap((id) => playerPage(sources, id, rows.get(id)) ?? []),
  }
}

/** Those with a result that counts in the season. Any other would show only who had turned up. */
function playedIn(
  { results }: Books,
  tournaments: StartedTournament[],
): (StartedTournament & { dates: Day[] })[] {
  const dateOf = new Map(results.map(({ id, date }) => [id, date]))
  return tournaments.flatMap((tournament) => {
    const plays = tournament.running.heats.flatMap(({ plays }) => plays)
    const dates = [...new Set(plays.flatMap(({ resultId }) => dateOf.get(resultId) ?? []))].sort()
    return dates.length > 0 ? { ...tournament, dates } : []
  })
}
