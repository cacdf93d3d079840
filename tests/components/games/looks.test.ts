import { IN_ORDER } from '../../fixtures/people'
import { tap } from '../phone/touch'
import { bigScreen, expect, FOUR, test } from '../venue'

test('the screen and a phone wear a game’s look only while they show it', async ({
  venue,
  phones,
}) => {
  await venue.send('session.check-in-all', { names: FOUR })
  const phone = await phones.join('Amara')
  const screen = await venue.openScreen()
  await expect(screen.locator('[data-look]')).toHaveCount(0)

  await venue.send('match.start', { game: 'dream', players: FOUR, options: IN_ORDER })
  await expect(bigScreen(screen)).toHaveAttribute('data-look', 'dream')
  await expect(phone.locator('body')).toHaveAttribute('data-look', 'dream')
  for (const page of [screen, phone]) {
    await expect(page.locator('.backdrop use')).toHaveAttribute('href', /\.svg#backdrop$/)
  }

  await tap(phone, 'Tonight')
  await expect(phone.locator('.game-cover')).toHaveCount(1)
  await expect(phone.locator('body[data-look]')).toHaveCount(0)

  const [{ id: screenId }] = await venue.view('screens')
  await venue.send('screen.show', { screenId, showing: { kind: 'scenes', scenes: ['tables'] } })
  await expect(screen.locator('[data-look]')).toHaveCount(0)
})
