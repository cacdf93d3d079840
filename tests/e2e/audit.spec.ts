import { faultsIn } from './audit'
import { expect, test } from './venue'

/** Each paragraph is faint in one theme: by its own colour, or by what is behind it. */
const FAULTY = `<html lang="en" data-theme="dark"><title>Faults</title>
  <style>
    [data-theme=dark] .dark, [data-theme=light] .light { color: #ddd }
    [data-theme=light] .behind { background: #222 }
  </style>
  <p class="dark">Ink</p><p class="light">Ink</p><div class="behind"><p>Paper</p></div>
  <button></button>`

// The audit reaches into axe, where a new version could make it pass everything.
test('an audit finds the faults of both themes each time, and leaves the theme', async ({
  page,
}) => {
  await page.setContent(FAULTY)
  const faults = await faultsIn(page)
  expect(faults).toEqual([
    expect.stringMatching(/^button-name: <button>/),
    expect.stringMatching(/^color-contrast: <p class="dark">/),
    expect.stringMatching(/^color-contrast in the other theme: <p class="light">/),
    expect.stringMatching(/^color-contrast in the other theme: <p>Paper/),
  ])
  expect(await faultsIn(page)).toEqual(faults)
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark')
})
