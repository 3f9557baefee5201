import { loadClubs, type Club } from '@/lib/authoring/clubs';

export interface ClubProps {
  params: Promise<{ club: string }>;
}

// A static export refuses a route without any page, so an empty folder gets one that says it is empty.
const NO_CLUB = 'none';

export async function clubParams(): Promise<{ club: string }[]> {
  const clubs = await loadClubs();
  return clubs.length > 0 ? clubs.map(({ id }) => ({ club: id })) : [{ club: NO_CLUB }];
}

export async function clubOf({ params }: ClubProps): Promise<Club | undefined> {
  const { club } = await params;
  return (await loadClubs()).find(({ id }) => id === club);
}
