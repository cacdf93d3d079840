<script setup lang="ts">
import type { TournamentView } from '@shared/protocol/tournaments'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { carryOn } from '../opening'
import TournamentDate from '../TournamentDate.vue'

defineProps<{ view: TournamentView }>()
</script>

<template>
  <section class="box tight row" aria-label="Held up">
    <p class="grow">
      <b>It is not being played this evening,</b> so its heats have no tables. Results can still be
      entered.
    </p>
    <TournamentDate :view="view" />
    <KeyButton hotkey="C" :primary="view.step === 'playing'" @press="carryOn(view.id)">
      Carry on tonight
    </KeyButton>
  </section>
</template>

<style scoped>
section {
  flex-wrap: wrap;
}

p {
  flex-basis: 16rem;
}
</style>
