import { tokenOf } from '../../client'
import { everyRow, rows } from '../../data-folder'

const HEADER = 'date,game,table,player,score'

/** A results sheet. Each match is `[date, game, { player: score }]`, at a table of its own. */
export function sheet(...matches) {
  const lines = matches.flatMap(([date, game, scores], table) =>
    Object.entries(scores).map(([player, score]) => [date, game, table + 1, player, score].join()),
  )
  return [HEADER, ...lines].join('\n')
}

/** Enough for many commits: two of twenty guests in each match, and a date for every fifty. */
export function longSheet(count) {
  const match = (_, number) => [
    new Date(Date.UTC(2020, 0, 1 + Math.floor(number / 50))).toISOString().slice(0, 10),
    'Go',
    { [`Guest ${number % 20}`]: number, [`Guest ${(number + 1) % 20}`]: -1 },
  ]
  return sheet(...Array.from({ length: count }, match))
}

export function call({ running: { refereeUrl } }, path, body, token = tokenOf(refereeUrl)) {
  const headers = { Authorization: `Bearer ${token}` }
  return fetch(new URL(path, refereeUrl), { method: body ? 'POST' : 'GET', headers, body })
}

export async function upload(room, body, what = 'results', name = 'league.csv') {
  const response = await call(room, `/api/imports/${what}?name=${name}`, body)
  return { ...(await response.json()), choices: {} }
}

export async function preview(room, ...file) {
  return room.referee.do('import.preview', await upload(room, ...file))
}

export async function importFile(room, ...file) {
  return room.referee.do('import.apply', await upload(room, ...file))
}

export const namesIn = ({ referee }) => referee.players.map(({ name }) => name).sort()

/** Oldest first. */
export async function resultsIn({ referee }) {
  return (await referee.do('result.page')).results.reverse()
}

export function enter({ referee }, date, game, scores) {
  return referee.do('result.enter', { date, sheet: typedSheet(game, scores) })
}

export function typedSheet(game, scores) {
  const lines = Object.entries(scores).map(([name, score]) => ({ players: [name], score }))
  return { game, decidedBy: 'highest', lines }
}

/** Every row but those that a launch writes. */
export function leagueRows(folder) {
  return { ...everyRow(folder), settings: [], screen_tokens: [] }
}

export const countIn = (folder, table) => rows(folder, `SELECT count(*) AS n FROM ${table}`)[0].n
