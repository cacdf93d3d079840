<script setup lang="ts">
import { counted } from '@shared/base/text'
import type { Evening } from '@shared/protocol/evening'
import { showOnThisDisplay } from '@renderer/features/screens/this-display'
import { send } from '@renderer/link/commands'
import { allowed } from '@renderer/link/allowed'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'

defineProps<{ evening: Evening }>()
const room = useRoom()
</script>

<template>
  <section class="box tight row">
    <div class="grow">
      <h2 class="prompt">The evening has ended</h2>
      <p class="hint">
        {{ counted(evening.attendees.length, 'player') }} and
        {{ counted(evening.results.length, 'result') }}. A late result still joins it.
      </p>
    </div>
    <KeyButton
      v-if="evening.results.length > 0 && room.sharedDisplay && allowed('screen.on-panel')"
      primary
      @press="showOnThisDisplay('podium')"
    >
      {{ room.summary.everybody.length > 0 ? 'Show everybody’s names' : 'Show the podium' }}
    </KeyButton>
    <KeyButton v-if="allowed('session.carry-on')" @press="send('session.carry-on', {})">
      Carry on
    </KeyButton>
    <KeyButton v-if="allowed('session.start')" @press="send('session.start', {})">
      Start a new evening
    </KeyButton>
  </section>
</template>

<style scoped>
.row {
  flex-wrap: wrap;
}

.grow {
  min-width: 14rem;
}
</style>
