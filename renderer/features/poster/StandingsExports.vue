<script setup lang="ts">
import { ref } from 'vue'
import { titleOf } from '@shared/games/titles'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { print } from '@renderer/ui/print'
import { send } from '@renderer/link/commands'
import { exportName, seasonWith } from '@renderer/features/files/exports'
import SiteDialog from '@renderer/features/files/SiteDialog.vue'
import { callRoute, saveFile } from '@renderer/link/transfers'
import { posterElement, posterPage } from './page'
import { posterPicture } from './picture'
import { posterOf, withoutNamesOf, type Poster } from './poster'

/** With a `game`, the poster is of that game's standings. */
const props = defineProps<{ seasonId: string | null; game?: string }>()
const room = useRoom()
const makingSite = ref(false)

async function withPoster(
  unnamed: string[],
  use: (poster: Poster) => Promise<void>,
): Promise<void> {
  const standings = await send('league.standings', { seasonId: props.seasonId, game: props.game })
  if (!standings) return
  const venue = room.settings.venueName
  const { logoPath } = room.screen
  const picture = logoPath ? await callRoute(logoPath).catch(() => null) : null
  const season = seasonWith(props.seasonId)?.name ?? 'All results'
  const title = props.game ? `${season}: ${titleOf(props.game)}` : season
  const heading = { venue, title, logo: (await picture?.blob()) ?? null }
  await use(posterOf(withoutNamesOf(unnamed, standings), heading))
}

/** Paper stays in the room, as the screens do, so it names everybody. */
function printPoster(): Promise<void> {
  return withPoster([], (poster) => print(posterElement(poster, room.screen.logoPath)))
}

function save(make: (poster: Poster) => Promise<Blob>, extension: string): Promise<void> {
  const unnamed = room.players.filter((player) => player.unnamed).map(({ id }) => id)
  return withPoster(unnamed, async (poster) =>
    saveFile(await make(poster), exportName('standings', props.seasonId, extension)),
  )
}
</script>

<template>
  <KeyButton @press="printPoster">Print</KeyButton>
  <KeyButton @press="save(posterPicture, 'png')">Picture</KeyButton>
  <KeyButton @press="save(posterPage, 'html')">Web page</KeyButton>
  <KeyButton v-if="!room.privateEvents?.on" @press="makingSite = true">Site</KeyButton>
  <SiteDialog v-if="makingSite" :season-id="seasonId" @close="makingSite = false" />
</template>
