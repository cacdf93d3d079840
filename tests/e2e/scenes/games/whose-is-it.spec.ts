import { playWithGuests } from '../../../fixtures/guests'
import { CROWD, LONG } from '../../../fixtures/people'
import { fits, titled } from '../../phone-shell'
import { bigScreen, expect } from '../../venue'
import { test } from '../stage'
import { tour } from './tour'

const PLAYERS = [...CROWD, ...Array.from({ length: 28 }, (_, guest) => `Guest ${guest + 1}`)]
const CARDS = [LONG, 'Amara Okonkwo-Featherstonehaugh', '李小龙', 'Zoë 🦊']
/** As long as a label and a fact can be. */
const LABEL = 'Most memorable workplace'
const factOn = (card) => [`Mowed the lawns of a haunted Welsh manor for two summers, #${card}`]

test('Whose Is It? is legible for forty, with the longest names and facts', async ({ venue }) => {
  await playWithGuests((...args) => venue.send(...args), CARDS, factOn, [LABEL])
  const guest = await venue.join('Chen')
  const { panel, look, measure } = await tour(venue, 'whose-is-it')
  await venue.send('match.start', { game: 'whose-is-it', players: PLAYERS })
  await look('ready')

  await venue.play({ type: 'ask' })
  await venue.send('table.freeze', { frozen: true, tableId: 1 })
  const { suspects, fact } = (await venue.view('match')).view.phase
  const owner = Number(fact.text.at(-1))
  const pick = (seat) => (seat < 8 ? owner : suspects[seat % 3])
  await venue.play(
    ...[...Array(16).keys()].map((seat) => ({ type: 'answer', seat, card: pick(seat) })),
  )
  await look('asking')
  const phone = await venue.openPhone(guest)
  await titled(phone, 'Mowed the lawns')
  await fits(phone, 'whose-is-it-asking')

  await venue.play({ type: 'reveal' })
  await expect(bigScreen(panel)).toContainText('tell us the story')
  await measure('revealed')
  await venue.play({ type: 'end-match' })
  await expect(bigScreen(panel).getByRole('listitem')).toHaveCount(5)
  await measure('over')
})
