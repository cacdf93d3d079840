import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withScratch } from '../../../../electron/store/backups/copy'
import { withStore } from '../../backups'
import { tempFolder } from '../../data-folder'

test('opening a folder leaves alone a temporary copy whose process is still at work', async () => {
  await withScratch(async (file) => {
    writeFileSync(file, 'in use')
    await withStore(tempFolder(), () => undefined)
    expect(readFileSync(file, 'utf8')).toBe('in use')
  })
})
