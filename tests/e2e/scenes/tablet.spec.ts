import { CROWD } from '../../fixtures/people'
import { audit } from '../audit'
import { fitsFingers, openTablet } from '../fingers'
import { guardIsDown } from '../pacing'
import { controls, expect } from '../venue'
import { test } from './stage'

const button = (page, name) => page.getByRole('button', { name })

async function middleOf(locator, id) {
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2, id }
}

test('a tablet fits fingers both ways up, stays awake, and takes a pick while the cover is held', async ({
  venue,
  browser,
}) => {
  await venue.send('sitting.open', { tableId: 1, game: null, players: CROWD.slice(0, 8) })
  const tablet = await openTablet(venue, browser, 1)
  await fitsFingers(tablet, 'seated')
  await button(tablet, 'Choose a game').tap()
  await tablet.getByRole('radio', { name: 'Dream' }).tap()
  await fitsFingers(tablet, 'choosing')
  await tablet.waitForFunction(() => document.querySelector('video')?.currentTime > 0)
  await button(tablet, 'Start the match').tap()
  await expect(controls(tablet)).toContainText('is the Dreamer')
  await fitsFingers(tablet, 'dream')
  await audit(tablet, 'tablet')

  await button(tablet, /^Pass to/).tap()
  await guardIsDown(tablet)
  const glass = await tablet.context().newCDPSession(tablet)
  const touch = (type, ...touchPoints) =>
    glass.send('Input.dispatchTouchEvent', { type, touchPoints })
  const thumb = await middleOf(button(tablet, 'Hold to reveal'), 1)
  const cards = tablet.getByRole('dialog').getByRole('article')
  await touch('touchStart', thumb)
  await expect(cards).toHaveCount(5)
  await touch('touchMove', { ...thumb, x: thumb.x + 40 })
  const finger = await middleOf(cards.nth(1), 2)
  await touch('touchStart', { ...thumb, x: thumb.x + 40 }, finger)
  await touch('touchEnd', finger)
  await expect(controls(tablet)).toContainText('says one word')
  await touch('touchEnd')
  await tablet.context().close()
})
