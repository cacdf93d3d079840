import { join } from 'node:path'
import { historyAt } from '../history'
import { openRoom } from '../room'

/** A café whose Sam has beaten its Regular once. */
export async function cafe(options) {
  const room = await openRoom(options)
  await historyAt(room).enter({ Sam: 9, Regular: 4 })
  return room
}

export async function start(room, name = 'Zebulon’s wedding') {
  return (await room.referee.do('event.start', { name })).eventId
}

/** A café in which a wedding is on, where another Sam has lost to Quillon. */
export async function wedding(options) {
  const room = await cafe(options)
  const eventId = await start(room)
  await historyAt(room).enter({ Quillon: 7, Sam: 1 })
  return { room, eventId, folder: folderOf(room, eventId) }
}

export async function addDeck({ referee }, name, card, portrait) {
  const { deckId } = await referee.do('deck.create', { name, labels: ['Job'] })
  await referee.do('card.save', { deckId, name: card, facts: ['Baker'], portrait })
  return deckId
}

export const folderOf = (room, eventId) => join(room.folder, 'private-events', eventId)
export const keptIn = ({ referee }) => referee.privateEvents.kept.map(({ name }) => name)
export const backUp = ({ running, world }) =>
  running.host.store.backups.automatic('import', world.now())
