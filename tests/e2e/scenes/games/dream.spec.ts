import { INTERRUPTING } from '../../../electron/page-end'
import { CROWD, IN_ORDER, LONG, nameOn } from '../../../fixtures/people'
import { audit } from '../../audit'
import { inspect } from '../../inspect'
import { tap, titled } from '../../phone-shell'
import { bigScreen, controls, expect, step } from '../../venue'
import { test } from '../stage'
import { LAPTOP, NARROW, onPhones, press, tour } from './tour'

/** Seat n is dealt cards 5n to 5n + 4. */
const playCards = (...seats) => seats.map((seat) => ({ type: 'play-card', seat, card: seat * 5 }))
const fingers = (seat, card) => ({ type: 'fingers', seat, card })

test('Dream is legible for eight and for three', async ({ venue }) => {
  const { panel, start, look } = await tour(venue, 'dream')
  const workingOf = (name) => bigScreen(panel).getByRole('group', { name: `Played by ${name}` })
  await start(8, { firstPlayer: 1, target: 3 })
  await look('dreaming')

  await step(panel)
  await expect(panel.getByRole('dialog')).toContainText('Hold to reveal')
  await panel.keyboard.down('Space')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(5)
  await press(panel, '1')
  await expect(panel.getByLabel('The word')).toBeFocused()
  // Space is still down, and repeats.
  await panel.keyboard.down('Space')
  await panel.keyboard.up('Space')
  await expect(panel.getByLabel('The word')).toHaveValue('')
  await look('telling')

  await venue.play({ type: 'say-word', word: 'Unsinkable' }, ...playCards(2, 3, 6))
  await look('playing')
  await venue.play(...playCards(0, 4, 5, 7))
  await look('shown')
  await press(panel, 'r', 'o')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(1)
  await audit(panel, 'dream-cover')
  await press(panel, 'Escape', 'Space')
  await expect(bigScreen(panel).getByRole('timer')).toBeVisible()
  await venue.play(fingers(2, 10), fingers(3, 10))
  await look('fingers')
  await venue.play(...[0, 4, 5, 6, 7].map((seat) => fingers(seat, 10)), { type: 'reveal' })
  await expect(workingOf('Chen')).toContainText('6 votes, chose own')
  await look('revealed')

  await venue.send('match.undo')
  await venue.play(...[0, 2, 3, 4, 5, 6, 7].map((seat) => fingers(seat, seat < 4 ? 5 : 10)), {
    type: 'reveal',
  })
  await expect(workingOf(LONG)).toContainText('+3Dreamer: 3 votes')
  await look('found')
  await venue.play({ type: 'move-on' })
  await look('over')

  await start(3)
  await venue.play(
    ...playCards(0),
    { type: 'say-word', word: 'Brave' },
    ...playCards(1, 2),
    fingers(1, 0),
    fingers(2, 0),
    { type: 'reveal' },
  )
  const screen = await venue.openScreen()
  await expect(bigScreen(screen)).toContainText('Everyone found it')
  await inspect(screen, 'dream-three-revealed', {})
})

test('Dream fits a phone', async ({ venue }) => {
  const players = CROWD.slice(0, 3)
  const { phone, as, look } = await onPhones(venue, 'dream', players, players, { target: 3 })
  await titled(phone, 'You are the Dreamer')
  await look('dreamer')
  await tap(phone, nameOn(0), `Play ${nameOn(0)}`)
  await phone.getByLabel('The word').fill('Brave')
  await look('word')
  await tap(phone, 'That is my word')
  const screen = await venue.openScreen()
  await expect(bigScreen(screen).getByText('On their phone')).toHaveCount(2)
  await inspect(screen, 'dream-phones-playing', { sizes: [NARROW] })

  await venue.play(...playCards(1, 2))
  await look('waiting')
  await as('Chen', 'Who is “Brave”?')
  await look('vote')
  await venue.play(fingers(2, 5), fingers(1, 0), { type: 'reveal' })
  await as(LONG, 'You score 2 points')
  await look('reveal')
  await venue.play({ type: 'move-on' }, { type: 'end-match' })
  await titled(phone, 'win')
  await look('result')

  const panel = await venue.openPanel()
  await venue.closeScreen()
  await venue.send('match.start', {
    ...INTERRUPTING,
    game: 'dream',
    players: ['Amara', 'Ben', 'Chen'],
    options: IN_ORDER,
  })
  await venue.play(...playCards(0), { type: 'say-word', word: 'Brave' }, ...playCards(1, 2))
  await expect(controls(panel)).toContainText('First wait for 1 phone')
  await inspect(panel, 'dream-phones-mixed', { panel: true, sizes: [LAPTOP] })
})
