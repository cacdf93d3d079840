import { openBooks } from '@shared/league/books'
import { playersIn } from '@shared/league/ledger'
import { scoreSheet } from '@shared/league/score-sheet'
import { ALL_TIME_SCORING } from '@shared/league/season'
import { standingsOf } from '@shared/league/standings'

export const [WEEK_1, WEEK_2, WEEK_3, WEEK_4] = ['06', '13', '20', '27'].map((d) => `2026-03-${d}`)

/** A finishing order, best first: `=` joins those who tied, and `+` team-mates. */
export function finish(order, game = 'Azul') {
  const lines = order
    .split(' ')
    .flatMap((level, index) =>
      level.split('=').map((team) => ({ players: team.split('+'), place: index + 1 })),
    )
  return scoreSheet({ game, decidedBy: 'places', lines })
}

export function scores(byName, decidedBy = 'highest') {
  const lines = Object.entries(byName).map(([name, score]) => ({ players: name.split('+'), score }))
  return scoreSheet({ game: 'Azul', decidedBy, lines })
}

/** Each team is `[name, score, ...players]`. */
export function quiz(...teams) {
  const lines = teams.map(([name, score, ...players]) => ({ name, score, players }))
  return scoreSheet({ game: 'Quiz', decidedBy: 'highest', lines })
}

export function together(names, outcome) {
  const lines = [{ players: names.split(' ') }]
  return scoreSheet({ game: 'Hanabi', decidedBy: `group-${outcome}`, lines })
}

/** An evening's results in order of play. Text stands for a `finish`. */
export function on(date, ...matches) {
  return matches.map((match, playedAt) => ({
    ...(typeof match === 'string' ? finish(match) : match),
    id: `${date} ${playedAt}`,
    date,
    playedAt,
  }))
}

export function bonus(playerId, points, date, season = null) {
  return { id: `${playerId} ${points} ${date}`, playerId, points, date, season, reason: 'Why not' }
}

/** A player's id is their name. */
export function ledgerOf(results, { adjustments = [], visits = [] } = {}) {
  const others = [...adjustments, ...visits].map(({ playerId }) => playerId)
  const ids = new Set([...results.flatMap(playersIn), ...others])
  return { players: [...ids].map((id) => ({ id, name: id })), results, adjustments, visits }
}

export function season(scoring = {}, fields = {}) {
  const always = { name: 'Spring', from: '2026-01-01', to: null, games: null }
  return { ...always, scoring: { ...ALL_TIME_SCORING, ...scoring }, ...fields }
}

export function rowsOf(results, rules = null, rest = {}) {
  return standingsOf(openBooks(ledgerOf(results, rest), rules)).rows
}

/** One column of the standings, by name. */
export function column(field, ...asked) {
  return Object.fromEntries(rowsOf(...asked).map((row) => [row.name, row[field]]))
}
