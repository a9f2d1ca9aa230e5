// Neither package ships types.
declare module "l1-path-finder";
declare module "ndarray";
