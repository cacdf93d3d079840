<script setup lang="ts">
import { counted } from '@shared/base/text'
import type { Evening } from '@shared/protocol/evening'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { showSummary } from '@renderer/features/screens/show-summary'
import { send } from '@renderer/link/commands'

defineProps<{ evening: Evening }>()
</script>

<template>
  <section v-if="evening.session" class="box stack">
    <h2>The evening has ended</h2>
    <p>
      {{ counted(evening.attendees.length, 'player') }} and
      {{ counted(evening.results.length, 'result') }}. A late result still joins it.
    </p>
    <div class="row">
      <KeyButton v-if="evening.results.length > 0" primary large @press="showSummary('podium')">
        Show the podium
      </KeyButton>
      <KeyButton large @press="send('session.carry-on', {})">Carry on</KeyButton>
      <KeyButton large :primary="evening.results.length === 0" @press="send('session.start', {})">
        Start a new session
      </KeyButton>
    </div>
  </section>
  <section v-else class="box stack">
    <h2>No session is going on</h2>
    <p>
      Start one, check people in as they arrive, and seat them at tables where they meet new
      opponents. It stays one evening however late it runs.
    </p>
    <div class="row">
      <KeyButton hotkey="Ctrl Enter" primary large @press="send('session.start', {})">
        Start tonight’s session
      </KeyButton>
    </div>
  </section>
</template>

<style scoped>
.stack {
  gap: 0.7rem;
}

.row {
  flex-wrap: wrap;
}
</style>
