/** The page that holds each section. */
const PAGE_OF = {
  Standings: 'League',
  History: 'League',
  'Import and export': 'League',
  Games: 'Library',
  Decks: 'Library',
  'Call Me categories': 'Library',
  Preferences: 'Settings',
  Tables: 'Settings',
  Devices: 'Settings',
  Backups: 'Settings',
  'Private events': 'Settings',
}

/** Clicks its way to a page or a section, from a table too, in a browser test or a component test. */
export async function goTo(panel, name) {
  const tabs = (label) => panel.getByRole('navigation', { name: label })
  const tab = (label, title) => tabs(label).getByRole('button', { name: title, exact: true })
  const leave = panel.getByRole('button', { name: 'Back to Tonight' })

  // The last press may be about to leave the table by itself.
  await panel.answered?.()
  await tabs('Pages').or(leave).first().innerText()
  if (!(await tabs('Pages').isVisible())) await leave.first().click()
  // The plan is reached from within Tonight.
  if (name === 'Plan') {
    await tab('Pages', 'Tonight').click()
    return panel.getByRole('button', { name: /^Plan\b/ }).click()
  }
  await tab('Pages', PAGE_OF[name] ?? name).click()
  if (name in PAGE_OF) await tab('Sections', name).click()
}
