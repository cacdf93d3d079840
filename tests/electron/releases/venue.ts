import { upload as uploadFile } from '../files/imports/importing'
import { join } from '../host/phones/guests'
import { upload } from '../host/photos'
import { pair } from '../pairing'

const STEPS = [
  { kind: 'game', game: 'luncheon' },
  { kind: 'break', title: 'Tea', minutes: 10 },
  { kind: 'game', game: 'call-me' },
]

const SNUG = 9
const FORM = 'Name,Town,Cyclist?\nRia,Leeds,Yes\nSol,Lima,No'

/** Gives the venue a deck with a photo and one from a form, a running order, a merge, phones and tables. */
export async function furnish(room) {
  const { referee } = room
  const { deckId } = await referee.do('deck.copy', { deckId: null, name: 'Regulars' })
  const [{ id: cardId, facts }] = (await referee.do('deck.read', { deckId })).cards
  const portrait = await upload(room.running)
  await referee.do('card.save', { deckId, cardId, name: 'Zoë', facts, portrait })

  const { uploadId } = await uploadFile(room, FORM, 'deck', 'Form.csv')
  await referee.do('import.applyDeck', { uploadId, choices: { roles: ['player', 'fact', 'fact'] } })

  for (const name of ['Tom', 'Thomas']) await referee.do('player.add', { name })
  await referee.do('player.merge', {
    playerId: referee.idOf('Tom'),
    intoId: referee.idOf('Thomas'),
  })

  for (const step of STEPS) await referee.do('order.add', { step })
  await referee.do('template.save', { name: 'Our Friday' })

  await referee.do('phones.turn', { on: true })
  await referee.do('phones.admission', { mode: 'open' })
  const tokens = {}
  for (const [name, mark] of Object.entries({ Pia: 'cat', Quin: 'Q' })) {
    const phone = await join(room, name)
    await phone.do('choosePlayerToken', { colour: 'Teal', mark })
    tokens[name] = phone.token
  }
  return { deckId, tokens, tablets: await setTables(room) }
}

/** A named table with a tablet, a pin, and a round that is left in play. Gives tablets' tokens by table. */
async function setTables(room) {
  const { referee } = room
  const [pia, quin] = ['Pia', 'Quin'].map((name) => referee.idOf(name))
  await referee.do('venue.change-table', { tableId: SNUG, name: 'Snug', seats: 3 })
  await referee.do('wish.pin', { playerId: pia, tableId: SNUG })
  await referee.do('wish.keep-apart', { playerIds: [quin, referee.idOf('Thomas')], apart: true })
  await referee.do('session.check-in-all', { names: ['Pia', 'Quin'] })
  await referee.do('seating.draw', { round: 1, size: 2, game: 'Hive' })
  return { [SNUG]: (await pair(room, { role: 'table', tableId: SNUG })).token }
}
