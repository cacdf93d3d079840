import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { networkInterfaces } from 'node:os'
import { expect, test } from 'vitest'
import { version } from '../../../package.json'
import { connect, get } from '../client'
import { databaseIn, tempFolder } from '../data-folder'
import { expectRefusal, launch, run, serve } from './command'

test('serve prints the two addresses and nothing else, and each lets its page in', async () => {
  const folder = tempFolder()
  const { lines, refereeUrl, screenUrl, stop } = await serve(folder)
  for (const [role, url] of Object.entries({ owner: refereeUrl, screen: screenUrl })) {
    expect((await connect(url)).received.at(-1)).toEqual({ type: 'ready', role })
    expect((await get(url, new URL(url).pathname)).body).toMatch(/<!doctype html>/i)
  }

  expect((await stop('SIGTERM')).stderr).toContain(folder)
  expect(lines).toEqual([
    expect.stringMatching(/^referee http:\/\/127\.0\.0\.1:\d+\/referee\/#token=[\w-]{24}$/),
    expect.stringMatching(/^screen http:\/\/127\.0\.0\.1:\d+\/screen\/#token=[\w-]{24}$/),
    expect.stringMatching(/^phone http:\/\/127\.0\.0\.1:\d+\/phone\/#code=[A-Z]{5}$/),
  ])
})

// Windows has no signals: there, killing a process never lets it tidy up.
test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'])(
  '%s stops it with status 0 and all the data in one file',
  async (signal) => {
    const folder = tempFolder()
    const { refereeUrl, stop } = await serve(folder)
    await (await connect(refereeUrl)).start()
    expect((await stop(signal)).status).toBe(0)
    expect(readdirSync(folder).sort()).toEqual(['close-call.db', 'lock.db'])
  },
)

test('serve is the default command, and the per-user folder the default place', async () => {
  const home = tempFolder()
  const { stop } = await launch(['--port', '0'], home)
  const { stderr } = await stop('SIGTERM')
  const [, folder] = /Keeping data in (.*Close Call)\./.exec(stderr)
  expect(folder).toContain(home)
  expect(existsSync(databaseIn(folder))).toBe(true)
})

test('--port takes the port that it is given, and flags may come before the command', async () => {
  const first = await serve(tempFolder())
  const { port } = new URL(first.refereeUrl)
  const args = ['--data', tempFolder(), '--port', port, 'serve']
  expectRefusal(run(args), `Port ${port} is in use`)

  await first.stop('SIGTERM')
  expect(new URL((await launch(args)).refereeUrl).port).toBe(port)
})

test('--lan prints an address of this machine, and --allow-host adds names for it', async () => {
  const flags = ['--lan', '--allow-host', 'cafe.local', '--allow-host=till']
  const { screenUrl } = await serve(tempFolder(), ...flags)
  const { hostname } = new URL(screenUrl)
  const outer = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
  expect(outer.length > 0 ? outer.map(({ address }) => address) : ['127.0.0.1']).toContain(hostname)

  const names = [hostname, 'cafe.local', 'till', 'other.example']
  const answers = await Promise.all(names.map((Host) => get(screenUrl, '/', { Host })))
  expect(answers.map(({ status }) => status)).toEqual([302, 302, 302, 403])
})

test('a second launch on the same folder is refused, and the first plays on', async () => {
  const folder = tempFolder()
  const referee = await connect((await serve(folder)).refereeUrl)
  expectRefusal(run(['--data', folder, '--port', '0']), `Close Call is already open on ${folder}`)
  await referee.start()
  expect(await referee.history()).toHaveLength(1)
})

test('a file that is not ours is refused by name', () => {
  const folder = tempFolder()
  writeFileSync(databaseIn(folder), 'Shopping list')
  expectRefusal(run(['--data', folder, '--port', '0']), databaseIn(folder))
  expect(readFileSync(databaseIn(folder), 'utf8')).toBe('Shopping list')
})

test.each([
  [['deal'], 'There is no command called "deal"'],
  [['serve', 'now'], "Unexpected argument 'now'"],
  [['--loud'], "Unknown option '--loud'"],
  [['--port'], 'argument missing'],
  [['--port', '-1'], '--port'],
  [['--port', 'eighty'], '--port takes a number'],
  [['--port', '65536'], '--port takes a number'],
  [['--port', '0', '--data', ''], '--data takes the path of a folder'],
  [['--port', '0', '--allow-host', 'http://cafe.local:80'], '--allow-host takes a name alone'],
  [['replay'], 'Name the match files'],
  [['replay', '--lan', 'match.json'], "Unknown option '--lan'"],
])('%j is refused in one line, and makes no file', (args, cause) => {
  const home = tempFolder()
  expectRefusal(run(args, home), cause)
  expect(readdirSync(home)).toEqual([])
})

test('--help and --version go to standard output', () => {
  const usage = expect.stringContaining('replay FILE...')
  expect(run(['serve', '--help'])).toEqual({ status: 0, stdout: usage, stderr: '' })
  expect(run(['--version'])).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' })
})
