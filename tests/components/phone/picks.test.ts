import { IN_ORDER, LONG, nameOn } from '../../fixtures/people'
import { bigScreen, controls, expect, test } from '../venue'
import { button, tap } from './touch'

const secretOn = (phone) => phone.getByRole('region', { name: 'Secret' })
const titled = (phone, text) => expect(phone.getByRole('heading', { level: 1 })).toContainText(text)
const pick = (phone, verb, card) => tap(phone, nameOn(card), `${verb} ${nameOn(card)}`)

/** Seat 0 starts, and the deck is in order. */
async function seat(venue, phones, game, players, withPhones, options = {}) {
  const pages = await phones.joinAll(withPhones)
  await venue.send('match.start', {
    game,
    players,
    options: { ...IN_ORDER, ...options },
  })
  return pages
}

test('Secret Friend is played from phones, with one player at the laptop', async ({
  venue,
  phones,
}) => {
  const players = ['Amara', LONG, 'Chen', 'Dita']
  const [keeper, asker, chen, watcher] = await seat(venue, phones, 'secret-friend', players, [
    ...players.slice(0, 3),
    'Wes',
  ])
  const panel = await venue.openPanel()
  await expect(bigScreen(panel)).toContainText('Amara, pick your secret friend on your phone')
  await tap(keeper, 'Pick my secret friend')
  await pick(keeper, 'My friend is', 3)

  await asker.getByLabel('Say it aloud, or type it').fill('Would they sing in the shower?')
  await tap(asker, 'Show it to the table')
  await expect(keeper.getByText('Would they sing in the shower?')).toBeVisible()
  await expect(secretOn(keeper)).toBeHidden()
  await tap(keeper, 'Look at your friend')
  await expect(secretOn(keeper)).toContainText(nameOn(3))
  await tap(keeper, 'No', 'Answer “No”')

  await tap(watcher, 'Game')
  await Promise.all([tap(asker, nameOn(0)), tap(chen, nameOn(3))])
  await expect(watcher.getByRole('article', { name: nameOn(3) })).toContainText('Out')
  await expect(button(watcher, nameOn(3))).toBeHidden()
  await tap(asker, 'Remove 2 cards')
  await expect(controls(panel)).toContainText('Is the friend still here?')
  await titled(watcher, 'Everyone loses')
  await expect(watcher.getByRole('article')).toContainText(nameOn(3))
})

test('a turn of Bachelor is played from phones, in friendship wording', async ({
  venue,
  phones,
}) => {
  const options = { friendship: true, pitchSeconds: 60 }
  const [amara, ben] = await seat(
    venue,
    phones,
    'bachelor',
    ['Amara', LONG, 'Chen'],
    ['Amara', LONG],
    options,
  )
  await titled(amara, 'You are the Newcomer')
  await expect(ben.getByRole('article')).toHaveCount(6)
  await pick(amara, 'Play as', 1)
  await titled(ben, `Choose a friend for ${nameOn(1)}`)
  await pick(ben, 'Put forward', 4)
  await expect(ben.getByRole('timer')).toBeVisible()
  await tap(ben, 'End my pitch')
  await titled(amara, 'Chen is choosing a friend')
  await venue.play({ type: 'put-forward', card: 6 }, { type: 'end-pitch' })
  await pick(amara, 'Pick', 4)
  await titled(ben, 'You keep the pair')
})

test('Codemaster is played from phones', async ({ venue, phones }) => {
  const players = ['Amara', LONG, 'Chen', 'Dita']
  const teams = [
    [0, 2],
    [1, 3],
  ]
  const [amara, ben, chen, dita] = await seat(venue, phones, 'codemaster', players, players, {
    teams,
  })
  await expect(dita.getByText('You guess for Team Moon.')).toBeVisible()
  await venue.play({ type: 'confirm-teams' })
  await tap(ben, 'Choose the Spy')
  await pick(ben, 'The Spy is', 5)

  await tap(amara, 'Look at the Spy')
  await expect(secretOn(amara)).toContainText(nameOn(5))
  await expect(button(chen, 'Look at the Spy')).toBeHidden()
  await tap(amara, 'Hide the Spy')
  await amara.getByLabel('Your clue').fill('two words')
  await tap(amara, 'Give this clue')
  await expect(amara.getByRole('alert')).toContainText('A clue is one word')
  await amara.getByLabel('Your clue').fill('Harbour')
  await tap(amara, 'Give this clue')
  await titled(dita, '“Harbour”: who is the Spy?')
  await pick(dita, 'Guess', 0)
  await tap(ben, 'I said it aloud')
  await pick(chen, 'Guess', 5)
  await titled(dita, 'Amara and Chen win!')
})

test('Luncheon is played from phones, with an idea, a correction and a second guess', async ({
  venue,
  phones,
}) => {
  const options = { fitsWording: true, earlyGuess: true, threeGuesses: true }
  const players = ['Amara', LONG]
  const [amara, ben] = await seat(venue, phones, 'luncheon', players, players, options)
  await tap(amara, 'Set my secret rule')
  await tap(amara, 'Ideas', 'More ideas')
  await amara
    .getByRole('button', { name: /^(Their name|“)/ })
    .first()
    .tap()
  await tap(amara, 'Reword')
  await amara.getByLabel('Your rule').fill('Owns a kite')
  await tap(amara, 'Pick who fits it', 'Hide')
  await expect(amara.getByText('Owns a kite')).toBeHidden()
  await tap(amara, 'Set my secret rule')
  const fitted = (await button(amara, nameOn(0)).getAttribute('aria-pressed')) === 'true'
  await tap(amara, 'Lock it in')

  await titled(ben, 'do they fit?')
  await pick(ben, 'Ask about', 0)
  const side = (yes) => ben.getByRole('region', { name: yes ? 'Fits' : 'Does not fit' })
  await expect(side(fitted)).toContainText(nameOn(0))
  await expect(amara.getByText('Owns a kite')).toBeHidden()
  await tap(amara, 'Look at your rule')
  await tap(amara, 'Check who fits, or correct a slip', nameOn(0))
  // Swapping two keeps the count, and so the split, whichever idea was drawn.
  await amara.getByRole('listitem').getByRole('button', { pressed: !fitted }).last().tap()
  await tap(amara, 'Announce the correction')
  await expect(side(!fitted)).toContainText(nameOn(0))

  await tap(ben, 'Guess the rule now')
  await tap(amara, 'Wrong', 'Answer “Wrong”')
  await tap(ben, 'Guess the rule now')
  await ben.getByLabel('Say the guess aloud, or type it').fill('Kites')
  await tap(ben, 'Show it to the table')
  await titled(amara, 'Is that your rule?')
  await tap(amara, 'Right')
  await tap(amara, 'Answer “Right”')
  await expect(ben.getByText('The rule was “Owns a kite”')).toBeVisible()
})
