import { describe, expect, test } from 'vitest'
import { menuTemplate } from '../../../electron/desktop/menu-template'

function itemsOf(mac, ask = () => {}) {
  return menuTemplate({ mac, ask, showAbout() {} }).flatMap((menu) => menu.submenu ?? [menu])
}

describe.each([
  ['macOS', true],
  ['Windows and Linux', false],
])('on %s', (_system, mac) => {
  test('the menu takes no typed character, and not the panel’s undo', () => {
    // macOS takes every accelerator that it shows.
    const taken = itemsOf(mac).filter(
      (item) => item.accelerator && (mac || item.registerAccelerator !== false),
    )
    expect(taken).not.toEqual([])
    for (const { accelerator } of taken) expect(accelerator).toMatch(/^((CmdOr)?Ctrl\+[^Z]|F1)$/)
  })

  test('every action of the panel has one item', () => {
    const asked = []
    for (const item of itemsOf(mac, (action) => asked.push(action))) item.click?.()
    expect(asked.sort().join(' ')).toBe(
      'blank guide league library people redo rules save-match settings tonight tournaments undo',
    )
  })
})

test('About and Quit are in the app menu on macOS, and in Help and File elsewhere', () => {
  const names = (mac) => itemsOf(mac).map(({ role, id }) => role ?? id)
  expect(names(true)[0]).toBe('appMenu')
  expect(names(true)).not.toContain('quit')
  expect(names(false)).toEqual(expect.arrayContaining(['about', 'quit']))
  expect(names(false)).not.toContain('appMenu')
})
