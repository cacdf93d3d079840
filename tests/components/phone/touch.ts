import { expect } from '../venue'

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const heading = (page, name) => page.getByRole('heading', { name })
export const titled = (phone, title) =>
  expect(phone.getByRole('heading', { level: 1 })).toHaveText(title)

export async function tap(phone, ...names) {
  for (const name of names) await button(phone, name).tap()
}
