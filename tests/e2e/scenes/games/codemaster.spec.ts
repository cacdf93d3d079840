import { CROWD, LONG } from '../../../fixtures/people'
import { audit } from '../../audit'
import { inspect } from '../../inspect'
import { tap, titled } from '../../phone-shell'
import { bigScreen, controls, expect, FOUR } from '../../venue'
import { holdTournament } from '../../tournament-screen'
import { test } from '../stage'
import { LAPTOP, NARROW, onPhones, press, tour } from './tour'

const clue = (word) => ({ type: 'give-clue', word })
const guess = (card) => ({ type: 'guess', card })
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index)
const SPIED = [{ type: 'confirm-teams' }, { type: 'choose-spy', card: 4 }]

test('Codemaster is legible for twelve, in lopsided teams, and in a heat', async ({ venue }) => {
  const { panel, start, look, measure } = await tour(venue, 'codemaster')
  await start(12, { teams: [[1, 0, 2, 3, 4, 5], range(6, 12)] })
  await look('arranging')
  await venue.play({ type: 'confirm-teams' })
  await look('choosing')
  await press(panel, 'Space', 'Space')
  await expect(panel.getByRole('dialog').getByRole('article')).toHaveCount(12)
  await inspect(panel, 'codemaster-cover', { sizes: [LAPTOP] })
  await audit(panel, 'codemaster-cover')
  await venue.play({ type: 'choose-spy', card: 11 })
  await look('clueing')

  const words = ['Brave', 'Salty', 'Adventurous', null, LONG, 'Green']
  await venue.play(...words.flatMap((word, card) => [clue(word), guess(card * 2)]), clue(LONG))
  await look('guessing')
  await venue.play(guess(1), ...[3, 5, 7, 9].flatMap((card) => [clue('Musical'), guess(card)]))
  await measure('one-left')
  await venue.play(clue('Last'), guess(11))
  await look('revealed')
  await expect(bigScreen(panel).getByRole('list', { name: 'Clues' })).toContainText('Salty')

  await start(12, { teams: [[0, 1], range(2, 12)], suddenDeath: true })
  await measure('lopsided')
  await venue.play(...SPIED, clue('Sea'), guess(0))
  await expect(bigScreen(panel)).toContainText('Sudden death: Team Moon guessed Noor')
  await look('sudden-death')

  await start(4, {
    teams: [
      [2, 1],
      [0, 3],
    ],
  })
  await venue.play(...SPIED, clue('Adventurous'))
  await expect(bigScreen(panel).getByRole('region', { name: 'Team Moon' })).toContainText(
    'Adventurous',
  )
  await inspect(panel, 'codemaster-narrow', { panel: true, sizes: [NARROW] })
  const cut = await bigScreen(panel)
    .locator('.codemaster .short, ol .short')
    .evaluateAll((all) => all.map((one) => one.scrollWidth > one.clientWidth))
  expect(cut).toEqual([false, false, false, false])

  await venue.freeTable()
  const teams = [{ players: FOUR.slice(0, 2) }, { players: FOUR.slice(2) }]
  const cup = await holdTournament(venue, { kind: 'heats', tableSize: 2, goOn: 1 }, teams, {
    game: 'codemaster',
    options: {},
    range: { min: 2, max: 2 },
    venue: { tables: 1, screens: 1, decks: 1 },
  })
  await cup.send('round.start')
  await cup.send('heat.deal', { heat: 0 })
  await expect(controls(panel)).toContainText('Who is to be their team’s Codemaster?')
  await inspect(panel, 'codemaster-heat', { panel: true })
})

test('Codemaster fits a phone', async ({ venue }) => {
  const teams = [
    [0, 2],
    [1, 3],
  ]
  const { phone, as, look } = await onPhones(
    venue,
    'codemaster',
    CROWD.slice(0, 4),
    ['Dita', 'Amara'],
    { teams },
  )
  await expect(phone.getByText('You guess for Team Moon.')).toBeVisible()
  await look('teams')
  await venue.play({ type: 'confirm-teams' })
  await as('Amara', 'You are a Codemaster')
  await look('choosing')
  await venue.play({ type: 'choose-spy', card: 5 })
  await phone.getByLabel('Your clue').fill('two words')
  await tap(phone, 'Give this clue')
  await expect(phone.getByRole('alert')).toContainText('A clue is one word')
  await look('clueing')
  await phone.getByLabel('Your clue').fill('Harbour')
  await tap(phone, 'Give this clue')
  await as('Dita', '“Harbour”: who is the Spy?')
  await look('guessing')
  await venue.play(guess(0), clue(null))
  await look('waiting')
  await venue.play(guess(5))
  await titled(phone, 'Amara and Chen win!')
  await look('over')
})
