import { alone, SETUP } from '../../electron/host/tournament/cup'
import { goTo } from '../../pages'
import { controls, expect, test } from '../venue'

const queueOf = (panel) => panel.getByRole('region', { name: 'Waiting for you' })
const countOf = (panel) => panel.getByRole('button', { name: /^\d+ waiting/ })
const press = (scope, name) => scope.getByRole('button', { name }).click()

const dealDomino = (venue, players) => venue.send('match.start', { game: 'domino', players })
const sittings = async (venue) =>
  (await venue.view('tables')).tables.flatMap(({ sitting }) => sitting ?? [])

async function finishAt(venue, tableId) {
  await venue.asReferee(async (referee) => {
    await referee.do('table.look', { tableId })
    await referee.play({ type: 'end-match' })
  })
}

async function knock(venue, phones, name) {
  await venue.send('phones.admission', { mode: 'ask' })
  await phones.join(name)
}

const admitted = async (venue) =>
  (await venue.view('phones')).phones.filter((phone) => phone.admitted).map(({ name }) => name)

test('the most urgent comes first, says what follows, and is one Enter', async ({
  venue,
  phones,
}) => {
  await venue.send('sitting.open', { game: 'Azul', players: ['Gus', 'Hal'] })
  await dealDomino(venue, ['Ann', 'Bo'])
  await dealDomino(venue, ['Cy', 'Di'])
  await venue.send('sitting.open', { game: 'Go', players: ['Ida', 'Jo'] })
  await finishAt(venue, 3)
  await venue.send('sitting.end', { sittingId: (await sittings(venue))[0].id })
  await knock(venue, phones, 'Zed')
  const panel = await venue.openPanel()
  await goTo(panel, 'Tonight')
  const queue = queueOf(panel)

  await expect(queue).toContainText(
    /Zed.* is asking to join.*Then: .*Table 3.* has finished, and 2 more/,
  )
  // The tab that was clicked still has the focus.
  await panel.keyboard.press('Enter')
  expect(await admitted(venue)).toEqual(['Zed'])

  await expect(queue).toContainText(/Table 3.* has finished Domino/)
  await press(queue, 'Free the table')
  await expect(queue).toContainText(/^.?Table 2.* cannot see its game/)
  await press(queue, 'Later')
  await expect(queue).toContainText(/Azul.* has no result yet.*Then: .*Table 2/)
  await panel.keyboard.press('Enter')
  await expect(panel.getByRole('dialog').getByLabel('Score for Gus')).toBeVisible()
})

test('a knock that pushes in does not take the press that was meant for another', async ({
  venue,
  phones,
}) => {
  await dealDomino(venue, ['Ann', 'Bo'])
  await dealDomino(venue, ['Cy', 'Di'])
  const panel = await venue.openPanel()
  await goTo(panel, 'Tonight')
  await expect(queueOf(panel)).toContainText('cannot see its game')
  await venue.pass(1000)

  await knock(venue, phones, 'Zed')
  await expect(queueOf(panel)).toContainText('is asking to join')
  await panel.keyboard.slip('Enter')
  expect(await admitted(venue)).toEqual([])
  await venue.pass(1000)
  await panel.keyboard.press('Enter')
  expect(await admitted(venue)).toEqual(['Zed'])
})

test('at a table the count lets a phone in, and leads to Tonight for the rest', async ({
  venue,
  phones,
}) => {
  await dealDomino(venue, ['Ann', 'Bo'])
  const panel = await venue.openPanel()
  await expect(controls(panel)).toBeVisible()
  await expect(countOf(panel)).toBeHidden()

  await knock(venue, phones, 'Zed')
  await expect(countOf(panel)).toContainText(/Let .?Zed.? in/)
  await panel.keyboard.press('q')
  expect(await admitted(venue)).toEqual(['Zed'])
  await expect(controls(panel)).toBeVisible()

  await dealDomino(venue, ['Cy', 'Di'])
  await finishAt(venue, 2)
  await countOf(panel).click()
  await expect(queueOf(panel)).toContainText(/^.?Table 2.* has finished/)
})

test('a tournament queues a heat that is held up, one that has finished, and its end', async ({
  venue,
}) => {
  await venue.send('sitting.open', { game: 'Azul', players: ['Ann', 'Gus'] })
  const { tournamentId } = await venue.send('tournament.create', {
    setup: SETUP,
    entrants: alone(['Ann', 'Bo']),
  })
  await venue.send('round.start', { tournamentId })
  const panel = await venue.openPanel()
  const queue = queueOf(panel)
  await expect(queue).toContainText(/Final is waiting for .?Ann.*Table 1/)

  await venue.send('sitting.end', { sittingId: (await sittings(venue))[0].id, noResult: true })
  await venue.asReferee(async (referee) => {
    await referee.do('heat.deal', { tournamentId, heat: referee.tournament.heats[0].id })
    await referee.scoreRound([9, 1])
  })
  await goTo(panel, 'Tonight')
  await expect(queue).toContainText(/^Final has finished/)
  await press(queue, 'Free the table')
  await press(queue, 'See who won')
  await expect(panel.getByRole('list', { name: 'Podium' })).toBeVisible()
  await expect(countOf(panel)).toBeHidden()
})

test('the plan’s next step waits for its break to run out', async ({ venue }) => {
  const panel = await venue.openPanel()
  for (const title of ['Welcome', 'Supper']) {
    await venue.send('order.add', { step: { kind: 'break', title, minutes: 1 } })
  }
  await panel.getByRole('button', { name: /^Start: / }).click()
  await panel.keyboard.press('Escape')
  await expect(panel.getByRole('region', { name: 'Up next' })).toContainText('Welcome')
  await expect(queueOf(panel)).toBeHidden()
  await venue.pass(60_000)
  await expect(queueOf(panel).getByRole('button')).toHaveText(/^Start: .?Supper/)
})
