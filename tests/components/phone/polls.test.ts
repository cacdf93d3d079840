import { INTERRUPTING } from '../../electron/client'
import { IN_ORDER, LONG } from '../../fixtures/people'
import { bigScreen, controls, expect, logOf, step, test } from '../venue'
import { button } from './touch'

test('the room votes on a close call, and the referee still rules', async ({ venue, phones }) => {
  const [chen, dita, watcher] = await phones.joinAll(['Chen', 'Dita', 'Wes'])
  const panel = await venue.openPanel()
  await venue.start({ decks: [['cube', 'cube', 'cube']] }, [
    'Amara',
    LONG,
    'Chen',
    'Dita',
    'Eli',
    'Farah',
    'Gus',
    'Hana',
  ])
  await venue.play({ type: 'start-round', category: 'Fruit', words: 1 })
  await venue.deal(2)
  await venue.play({ type: 'close-call' })
  await expect(controls(panel)).toContainText('Ask the room (2 phones)')
  await step(panel, 'v')

  await button(dita, LONG).tap()
  await button(watcher, 'Chen').tap()
  await expect(bigScreen(panel)).toContainText('2 of 2 have voted')
  await expect(chen.getByText('Who was first?')).toBeHidden()
  await button(watcher, LONG).tap()
  await expect(button(watcher, LONG)).toHaveAttribute('aria-pressed', 'true')

  await step(panel, 'v')
  await expect(bigScreen(panel)).toContainText(`The room says: ${LONG} 2, Chen 0`)
  await expect(watcher.getByText('Who was first?')).toBeHidden()
  await panel.keyboard.press('3')
  await expect(logOf(panel)).toContainText('Chen wins 1 card')
  await expect(logOf(panel)).toContainText(`The room votes. Who was first? ${LONG} 2, Chen 0`)
})

test('the room reads a claim and votes on it, and a ruling before the count keeps the count', async ({
  venue,
  phones,
}) => {
  const watcher = await phones.join('Wes')
  const panel = await venue.openPanel()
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
      game,
      players: [LONG, 'Ben'],
      options: IN_ORDER,
      ...INTERRUPTING,
    })
    await venue.play(...moves)
    await controls(panel).getByRole('button', { name: 'Ask the room' }).click()
    await expect(watcher.getByRole('article')).toHaveCount(game === 'three-three' ? 6 : 2)
    await button(watcher, 'Reject').tap()
    await expect(bigScreen(panel)).toContainText('1 of 1 has voted')
    await venue.play({ type: 'reject' })
    await expect(logOf(panel)).toContainText('Reject 1, Allow 0')
  }
})
