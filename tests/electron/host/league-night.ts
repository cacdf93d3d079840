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

export const idsOf = ({ referee }, ...names) => names.map((name) => referee.idOf(name))

/** The name of the table at which somebody sits. */
export const tableOf = ({ referee }, name) =>
  referee.tables.tables.find(({ sitting }) => sitting && namesOf(sitting.players).includes(name))
    ?.name

export const unseatedIn = (room) => presentIn(room).filter((name) => !tableOf(room, name))

/** Gives the venue tables from number 1, with these seats. */
export async function setTables({ referee }, ...seats) {
  for (const [at, each] of seats.entries()) {
    await referee.do('venue.change-table', { tableId: at + 1, seats: each })
  }
}

/** Seats a group that walks in, and gives its sitting. */
export async function walkIn({ referee }, players, game = 'Wingspan', more = {}) {
  const { tableId } = await referee.do('sitting.open', { game, players, ...more })
  return referee.sittings.find((sitting) => sitting.tableId === tableId)
}

/** The fields of `result.enter` for a sitting, with its players placed as they sit. */
export function resultOf({ id, onSheet, game }, title = game ?? 'Skull') {
  const lines = onSheet.map(({ name }, at) => ({ players: [name], place: at + 1 }))
  return { sheet: { game: title, decidedBy: 'places', lines }, sittingId: id }
}
