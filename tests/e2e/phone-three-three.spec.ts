import { audit } from './audit'
import { expect, test } from './phones'
import { bigScreen, controls, logOf } from './venue'

const buzzerOf = (phone) => phone.getByRole('button', { name: 'Question!' })

test('3:3 is played with two buzzers and a player who shouts @release', async ({
  venue,
  phones,
}) => {
  const panel = await venue.openPanel()
  const [amara, ben] = await phones.joinAll(['Amara', 'Ben'])
  const players = ['Amara', 'Ben', 'Chen']
  await venue.send('match.start', {
    game: 'three-three',
    players,
    options: { invalidSitsOut: true },
  })
  await expect(ben.getByRole('article')).toHaveCount(6)
  await expect(buzzerOf(ben)).toBeInViewport({ ratio: 1 })
  await audit(ben, 'three-three-phone-buzzer')

  await test.step('a tap wins, and its question is typed', async () => {
    await buzzerOf(amara).tap()
    await expect(ben.getByRole('heading', { name: 'Amara asks' })).toBeVisible()
    await amara.getByLabel('Say it aloud, or type it').fill('Over <b>40</b>?')
    await audit(amara, 'three-three-phone-asking')
    await amara.getByRole('button', { name: 'Show it to the table' }).tap()
    await expect(bigScreen(panel)).toContainText('“Over <b>40</b>?” asks Amara')
    await panel.keyboard.press('x')
    await expect(amara.getByRole('button', { name: 'You sit out' })).toBeDisabled()
    await audit(amara, 'three-three-phone-sitting-out')
  })

  await test.step('a keyboard buzzes too, and the referee overrules it', async () => {
    await buzzerOf(ben).press('Enter')
    await expect(controls(panel)).toContainText('Ben asks')
    await panel.keyboard.press('o')
    await expect(controls(panel)).toContainText('Who was first instead?')
    await panel.keyboard.press('3')
    await expect(logOf(panel)).toContainText('Overruled: Chen was first')
    await panel.keyboard.press('x')
  })

  await test.step('a finger that is lifted at a later prompt does not buzz again', async () => {
    await buzzerOf(ben).hover()
    await ben.mouse.down()
    await expect(controls(panel)).toContainText('Ben asks')
    await panel.keyboard.press('k')
    await buzzerOf(ben).hover()
    await ben.mouse.up()
    await buzzerOf(amara).tap()
    await expect(ben.getByRole('heading', { name: 'Amara asks' })).toBeVisible()
    await expect(logOf(panel)).not.toContainText('ahead of')
    await panel.keyboard.press('k')
  })

  await test.step('one key settles a close call, whose times everybody sees', async () => {
    await expect(controls(panel)).toContainText('Who shouted')
    const taps = [1204, 1211].map((ms, seat) => ({ seat, ms, errorMs: 10, choice: null }))
    await venue.play({ type: 'race', taps })
    for (const surface of [controls(panel), bigScreen(panel), ben]) {
      const times = surface.getByRole('list', { name: 'Times of the taps' })
      await expect(times).toHaveText(/Amara\s*1\.204 s\s*± 10 ms\s*Ben\s*1\.211 s/)
    }
    await audit(ben, 'three-three-phone-close-call')
    await panel.keyboard.press('2')
    await expect(ben.getByRole('heading', { name: 'Ask your question' })).toBeVisible()
  })
})
