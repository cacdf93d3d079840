import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { connect } from '../electron/client'
import { launch, serve } from '../electron/command-line/command'
import { tempFolder } from '../electron/data-folder'

test('when its port has been taken the host opens on another, and says so that once', async () => {
  const folder = tempFolder()
  const first = await serve(folder)
  const { port } = new URL(first.refereeUrl)
  const id = await (await connect(first.refereeUrl)).start()
  await first.stop('SIGTERM')
  const squatter = createServer().listen(Number(port), '127.0.0.1')
  onTestFinished(() => void squatter.close())
  await once(squatter, 'listening')

  const moved = await launch(['--data', folder])
  const { match, phones } = await connect(moved.refereeUrl)
  expect(match.id).toBe(id)
  expect(phones.portNews).toMatch(new RegExp(`Port ${port} was taken.*phones.*TV`))
  expect((await moved.stop('SIGTERM')).stderr).toContain(phones.portNews)

  const next = await launch(['--data', folder])
  expect(new URL(next.refereeUrl).port).toBe(new URL(moved.refereeUrl).port)
  expect((await connect(next.refereeUrl)).phones.portNews).toBeNull()
})
