import { deserialize } from 'node:v8'
import { strToU8, zipSync } from 'fflate'
import { refuse } from '@shared/base/refusal'
import type { Ledger } from '@shared/league/ledger'
import type { SiteFiles } from '../../files/site/site'
import { siteFiles } from '../../files/site/site-files'
import { siteOf } from './contents'
import type { Material } from './material'

const MOST_IN_A_ZIP = 65_535

export class SiteWork {
  files(material: Material): SiteFiles {
    return siteFiles(siteOf(material, deserialize(material.ledger) as Ledger))
  }

  zip(material: Material): Uint8Array {
    const files = [...this.files(material)]
    if (files.length > MOST_IN_A_ZIP) {
      refuse('too-big', 'That site has more pages than a zip can hold. Choose one season.')
    }
    return zipSync(Object.fromEntries(files.map(([name, text]) => [name, strToU8(text)])))
  }
}
