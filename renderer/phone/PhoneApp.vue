<script setup lang="ts">
import { computed } from 'vue'
import FaultBoundary from '../ui/FaultBoundary.vue'
import InsideRoom from './InsideRoom.vue'
import JoinSteps from './JoinSteps.vue'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneHeader from './PhoneHeader.vue'
import PhoneNotice from './PhoneNotice.vue'

const phone = usePhone()
const told = computed(() => ['online', 'offline'].includes(phone.status))
</script>

<template>
  <FaultBoundary>
    <InsideRoom v-if="told && phone.views.you.status === 'admitted'" :name="phone.views.you.name" />
    <template v-else>
      <PhoneHeader v-if="told" :name="phone.views.venue.venueName || 'Close Call'" :tabs="false" />
      <PhoneNotice />
      <main><JoinSteps /></main>
    </template>
    <template #fallback
      ><main>
        <p role="alert">This phone cannot show that just now. Tell the referee your move.</p>
      </main></template
    >
  </FaultBoundary>
</template>
