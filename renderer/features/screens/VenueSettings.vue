<script setup lang="ts">
import { refuse } from '@shared/base/refusal'
import { LOGO_MEGABYTES } from '@shared/protocol/settings'
import { useRoom } from '@renderer/link/room'
import VenueLogo from './VenueLogo.vue'
import KeyButton from '@renderer/ui/KeyButton.vue'
import FileButton from '@renderer/ui/FileButton.vue'
import { useNotices } from '@renderer/link/notices'
import { callRoute } from '@renderer/link/transfers'
import VenueName from './VenueName.vue'

const room = useRoom()
const notices = useNotices()

async function upload(file: File): Promise<void> {
  // A browser that is cut off while still sending would hide the host's own refusal.
  if (file.size > LOGO_MEGABYTES * 1e6) {
    refuse(
      'too-big',
      `The logo is larger than ${LOGO_MEGABYTES} MB. Save a smaller copy and choose that.`,
    )
  }
  const drawn = await createImageBitmap(file).catch(() =>
    refuse(
      'not-a-picture',
      `${file.name} cannot be read as a picture. Choose a PNG, JPEG or WebP file.`,
    ),
  )
  drawn.close()
  await callRoute('/api/logo', file)
}

function take([file]: [File, ...File[]]): void {
  upload(file).then(notices.clear, notices.report)
}

function remove(): void {
  callRoute('/api/logo/removal', new Blob()).catch(notices.report)
}
</script>

<template>
  <section class="box stack">
    <h2>Venue</h2>
    <VenueName class="name" />
    <div class="row">
      <VenueLogo v-if="room.screen.logoPath" class="logo" />
      <FileButton
        :label="room.screen.logoPath ? 'Change the logo' : 'Choose a logo'"
        accept="image/png,image/jpeg,image/webp"
        @files="take"
      />
      <KeyButton v-if="room.screen.logoPath" @press="remove">Remove the logo</KeyButton>
      <p class="hint">A PNG, JPEG or WebP picture, up to {{ LOGO_MEGABYTES }} MB.</p>
    </div>
  </section>
</template>

<style scoped>
.name {
  max-width: 36rem;
}

.logo {
  --height: 3.4rem;
}
</style>
