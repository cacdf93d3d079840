import { INTERRUPTING } from '../../../electron/page-end'
import { CROWD, IN_ORDER, LONG } from '../../../fixtures/people'
import { audit } from '../../audit'
import { inspect } from '../../inspect'
import { fits, tap } from '../../phone-shell'
import { bigScreen, controls, expect, step } from '../../venue'
import { LAPTOP, NARROW } from '../games/tour'
import { test } from '../stage'

test('the room’s votes are legible, and fit a phone', async ({ venue }) => {
  const phone = await venue.openPhone(await venue.join('Wes'))
  const panel = await venue.openPanel()
  async function look(name) {
    await inspect(panel, `poll-${name}`, { panel: true, sizes: [NARROW, LAPTOP] })
    await audit(panel, `poll-${name}`)
    await fits(phone, `poll-${name}`)
  }
  async function askAndVote(answer) {
    await controls(panel).getByRole('button', { name: 'Ask the room' }).click()
    await tap(phone, answer)
    await expect(bigScreen(panel)).toContainText('1 of 1 has voted')
  }

  await venue.start({ decks: [['cube', 'cube', 'cube']] }, CROWD.slice(0, 8))
  await venue.play({ type: 'start-round', category: 'Fruit', words: 1 })
  await venue.deal(2)
  await venue.play({ type: 'close-call' })
  await askAndVote(LONG)
  await look('first')
  await step(panel, 'v')
  await expect(bigScreen(panel)).toContainText('The room says')
  await look('counted')

  const claims = {
    'three-three': [
      { type: 'ask', seat: 0 },
      {
        type: 'word-question',
        text: 'Would you rather be up a mountain than down by the seaside?',
      },
    ],
    domino: [
      { type: 'choose-anchor', card: 10 },
      { type: 'lay', slot: 0 },
    ],
    chainlink: [{ type: 'claim', places: [0, 1] }],
  }
  for (const [game, moves] of Object.entries(claims)) {
    await venue.send('match.start', {
      ...INTERRUPTING,
      game,
      players: [LONG, 'Ben'],
      options: IN_ORDER,
    })
    await venue.play(...moves)
    await askAndVote('Reject')
    await look(game)
  }
})
