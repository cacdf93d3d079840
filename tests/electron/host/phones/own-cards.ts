import { bytesOf, fetchPhoto } from '../photos'
import { sample } from '../../files/photos/pictures'
import { roomWithPhones } from './guests'

export const LABELS = ['Job', 'Pet']
export const PHOTO = sample('baseline.jpg').toString('base64')

/** Quentina, Bo and Cy have phones, and are asked for cards for an empty deck. */
export async function askingRoom() {
  const room = await roomWithPhones(['Quentina', 'Bo', 'Cy'])
  const { deckId } = await room.referee.do('deck.create', { name: 'Team', labels: LABELS })
  await room.referee.do('guestCard.ask', { deckId })

  return Object.assign(room, {
    deckId,
    async post({ token }, fields = {}) {
      const card = { deckId, labels: LABELS, name: 'Quentina', facts: ['Beekeeper', 'Axolotl'] }
      const answer = await fetch(new URL('/api/own-card', room.running.refereeUrl), {
        method: 'POST',
        headers: { Authorization: `Bearer ${token}` },
        body: JSON.stringify({ ...card, ...fields }),
      })
      await room.referee.caughtUp()
      return { status: answer.status, text: await answer.text() }
    },
    guestCards: () => room.referee.guestCards,
    decide(verdict, fields = {}) {
      const [{ id: cardId, sending }] = room.guestCards().waiting
      return room.referee.do(`guestCard.${verdict}`, { cardId, sending, ...fields })
    },
    cards: async () => (await room.referee.do('deck.read', { deckId })).cards,
  })
}

export const cardsOn = async (phone) => (await phone.caughtUp()).ownCards.cards

/** Finds a stretch from the middle of a kept photo, short enough to lie within one page. */
export async function photoPattern({ running }, portrait) {
  const bytes = await bytesOf(fetchPhoto(running, portrait))
  const stretch = bytes.subarray(-60, -28).toString('hex')
  return new RegExp(stretch.replace(/../g, '\\x$&'))
}
