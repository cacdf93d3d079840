<script setup lang="ts">
import { useRoom } from '@renderer/link/room'
import CheckField from '@renderer/ui/CheckField.vue'
import VenueSettings from '@renderer/features/screens/VenueSettings.vue'
import { changeSettings } from '@renderer/link/commands'
import PaceField from '../PaceField.vue'
import MicrophoneSwitch from '@renderer/features/replay/MicrophoneSwitch.vue'

const room = useRoom()
</script>

<template>
  <VenueSettings />

  <section class="box stack">
    <h2>Refereeing</h2>
    <CheckField
      :model-value="room.settings.playingToo"
      hint="The app deals by itself, and stops for challenges and actions. Space or the clicker freezes it."
      @update:model-value="changeSettings({ playingToo: $event })"
    >
      I’m playing too
    </CheckField>
    <PaceField class="pace" />
    <CheckField
      :model-value="room.settings.holdBackCall"
      hint="Players spot matching shapes themselves. If nobody does, Space makes the call."
      @update:model-value="changeSettings({ holdBackCall: $event })"
    >
      Hold back the Challenge call
    </CheckField>
    <CheckField
      :model-value="room.settings.namesOnPanel"
      hint="Only while the table has a screen of its own and you are not playing."
      @update:model-value="changeSettings({ namesOnPanel: $event })"
    >
      Show me the Game Name that each challenger must call
    </CheckField>
  </section>

  <section class="box stack">
    <h2>Instant replay</h2>
    <p class="hint">
      On a close call in Call Me, see where the voices began and hear them slowed down. The last
      seconds of sound are kept in memory only, and the table’s screen says that it is listening.
    </p>
    <MicrophoneSwitch class="microphone" />
  </section>

  <section class="box stack">
    <h2>Look and sound</h2>
    <CheckField
      :model-value="room.settings.theme === 'light'"
      @update:model-value="changeSettings({ theme: $event ? 'light' : 'dark' })"
    >
      Light theme, for bright rooms
    </CheckField>
    <CheckField
      :model-value="room.settings.muted"
      @update:model-value="changeSettings({ muted: $event })"
    >
      Mute sounds
    </CheckField>
    <CheckField
      :model-value="room.settings.reducedMotion"
      @update:model-value="changeSettings({ reducedMotion: $event })"
    >
      Reduce motion
    </CheckField>
  </section>
</template>

<style scoped>
.pace {
  max-width: 24rem;
  margin-left: 1.8rem;
}

.microphone {
  max-width: 24rem;
}
</style>
