/** What the site's `league.js` defines. Only ranked robots have a page and an APS. */
declare const LEAGUE: {
  robots: { name: string; argument: string; page?: string; aps?: number }[];
  flags: string;
  served: boolean;
};
