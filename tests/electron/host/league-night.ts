import { openRoom } from './room'

export const MINUTE = 60_000

export const crowd = (count) => Array.from({ length: count }, (_, at) => `Player ${at + 101}`)

export async function checkIn({ referee }, names) {
  for (const name of names) await referee.do('session.check-in', { name })
}

/** A room with `count` players checked in, and seated if a table `size` is given. */
export async function openNight(count, size, game) {
  const room = await openRoom()
  await checkIn(room, crowd(count))
  if (size) await room.referee.do('seating.draw', { round: 1, size, game })
  return room
}

export const namesOf = (players) => players.map(({ name }) => name)

/** The names at each of tonight's tables. */
export const tablesIn = ({ referee }) => referee.sittings.map(({ players }) => namesOf(players))

export const presentIn = ({ referee }) =>
  namesOf(referee.evening.attendees.filter(({ goneHome }) => !goneHome))

/** Enters a result a minute from now, with the players placed in the order given. */
export async function play(room, names, game = 'Skull', date = undefined) {
  await room.pass(MINUTE)
  const lines = names.map((name, at) => ({ players: [name], place: at + 1 }))
  return room.referee.do('result.enter', {
    sheet: { game, decidedBy: 'places', lines },
    date,
    confirmed: ['confirm-another-game'],
  })
}

export async function playRound(room) {
  for (const table of tablesIn(room)) await play(room, table)
}

export const pairsAt = (tables) =>
  tables.flatMap((table) =>
    table.flatMap((one) => table.filter((other) => one < other).map((other) => `${one}+${other}`)),
  )

export const repeatsBetween = (earlier, later) =>
  pairsAt(later).filter((pair) => pairsAt(earlier).includes(pair)).length
