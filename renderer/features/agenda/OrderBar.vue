<script setup lang="ts">
import KeyButton from '@renderer/ui/KeyButton.vue'
import { useTimetable } from './order-clock'
import { useNavigation } from '@renderer/table/navigation'
import GoButton from './GoButton.vue'
import { useRunningOrder } from './running-order'
import { endText, overText } from './wording'

/** Leads on from tables and tournaments, which end on pages of their own. */
const navigation = useNavigation()
const order = useRunningOrder()
const times = useTimetable()
</script>

<template>
  <aside class="row" aria-label="Running order">
    <p class="grow" :class="times.over > 0 ? 'warning' : 'hint'">
      {{ overText(times) || endText(times) || 'That was the last step' }}
    </p>
    <KeyButton v-if="order.now" @press="navigation.open('tonight', 'plan')">
      Now: <bdi>{{ order.now.title }}</bdi>
    </KeyButton>
    <GoButton v-if="!order.playing" />
  </aside>
</template>

<style scoped>
aside {
  flex-wrap: wrap;
  padding: 0.4rem 1.5rem;
  border-top: 1px solid var(--raised);
}

aside > button {
  max-width: 100%;
}
</style>
